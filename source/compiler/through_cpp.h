#ifndef SOURCE_COMPILER_THROUGH_CPP_H_
#define SOURCE_COMPILER_THROUGH_CPP_H_

#include "absl/status/statusor.h"
#include "source/ir/module_io.h"
#include "source/process/child.h"

namespace morph {

// Prepares the module, translates it to C++, and has Clang compile that. The
// result is in the llvm dialect, and has not run.
absl::StatusOr<OwnedModule> CompileThroughCpp(mlir::ModuleOp module,
                                              llvm::StringRef preparation,
                                              const ChildLimits& limits);

}  // namespace morph

#endif  // SOURCE_COMPILER_THROUGH_CPP_H_
