#ifndef SOURCE_COMPILER_NATIVE_H_
#define SOURCE_COMPILER_NATIVE_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "mlir/IR/BuiltinOps.h"
#include "source/process/child.h"

namespace morph {

// The path of a program of the linked MLIR, such as mlir-opt.
std::string StockTool(llvm::StringRef name);

// mlir-runner's libraries of functions that print.
std::vector<std::string> RunnerLibraries();

// An error if those are not installed.
absl::Status RequireRunnerLibraries();

struct NativeRun {
  // What was printed, then @main's result if it has one.
  std::string output;
  // Empty for a normal end; else, say, "exited with status 3".
  std::string ending;
};

// Lowers a copy of the module and runs it as machine code, as mlir-runner
// would, but in a sandbox. The error says why nothing ran.
absl::StatusOr<NativeRun> RunNatively(mlir::ModuleOp module,
                                      const ChildLimits& limits);

}  // namespace morph

#endif  // SOURCE_COMPILER_NATIVE_H_
