#ifndef SOURCE_ORACLE_OPT_TOOL_H_
#define SOURCE_ORACLE_OPT_TOOL_H_

#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "source/ir/module_io.h"
#include "source/oracle/pipeline.h"
#include "source/oracle/verdict.h"
#include "source/process/child.h"

namespace morph {

// A program with mlir-opt's command line. Modules go to it and come back as
// text, the one form that other versions of MLIR read.
class OptTool {
 public:
  OptTool(std::string program, ChildLimits limits)
      : program_(std::move(program)), limits_(limits) {}

  // An error if the program cannot be run, or does not know the pipeline.
  absl::Status Probe(const Pipeline& pipeline) const;

  // Sets `result` if the verdict is ok.
  absl::StatusOr<Verdict> Run(const Pipeline& pipeline, mlir::ModuleOp module,
                              OwnedModule& result) const;

 private:
  absl::StatusOr<ChildResult> Invoke(const Pipeline& pipeline,
                                     llvm::StringRef input,
                                     std::vector<std::string> flags) const;

  std::string program_;
  ChildLimits limits_;
};

}  // namespace morph

#endif  // SOURCE_ORACLE_OPT_TOOL_H_
