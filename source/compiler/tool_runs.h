#ifndef SOURCE_COMPILER_TOOL_RUNS_H_
#define SOURCE_COMPILER_TOOL_RUNS_H_

#include <string>
#include <vector>

#include "source/compiler/compiler.h"
#include "source/compiler/tool.h"

namespace morph {

// Stands for a pass in a crash that comes before the first one.
inline constexpr char kReadingTheInput[] = "reading the input";
inline constexpr char kGenericFlag[] = "--mlir-print-op-generic";

// The runs of a tool that one job takes.
class ToolRuns {
 public:
  ToolRuns(Tool& tool, const CompileJob& job);

  // A run of the job's module, to be changed and given to the tool.
  ToolRun RunOf(const Pipeline& pipeline) const;
  ToolRun UnverifiedRunOf(const Pipeline& pipeline) const;
  absl::StatusOr<Compilation> Compile() const;

 private:
  Compilation ReadOutput(const ChildResult& run) const;
  absl::StatusOr<Compilation> ExplainDeath(const ChildResult& run) const;
  absl::StatusOr<Compilation> ExplainFailure(const ChildResult& run) const;

  Tool& tool_;
  const CompileJob& job_;
  mlir::MLIRContext& context_;
  std::string input_;
  // Other versions of MLIR read the custom form better, and we cannot read that
  // of the tool's own ops.
  bool wants_generic_;
};

}  // namespace morph

#endif  // SOURCE_COMPILER_TOOL_RUNS_H_
