#ifndef SOURCE_ORACLE_NATIVE_H_
#define SOURCE_ORACLE_NATIVE_H_

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "mlir/IR/BuiltinOps.h"
#include "source/oracle/transcript.h"
#include "source/process/child.h"

namespace morph {

// The pipeline that takes a program to the llvm dialect.
llvm::StringRef LoweringPipeline();

// The mlir-runner command that runs the lowered program from standard input.
std::vector<std::string> RunnerCommand(mlir::ModuleOp module);

// An error if the linked MLIR's mlir-runner is not installed.
absl::Status RequireRunner();

// Lowers a copy of the module and runs it as machine code, each in a child
// process. The error says why nothing ran.
absl::StatusOr<Transcript> RunNatively(mlir::ModuleOp module,
                                       const ChildLimits& limits);

}  // namespace morph

#endif  // SOURCE_ORACLE_NATIVE_H_
