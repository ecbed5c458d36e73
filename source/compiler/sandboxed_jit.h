#ifndef SOURCE_COMPILER_SANDBOXED_JIT_H_
#define SOURCE_COMPILER_SANDBOXED_JIT_H_

#include <string>

#include "absl/status/status.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "mlir/IR/BuiltinOps.h"

namespace morph {

// Turns this process into a program of the llvm dialect, and ends with it. It
// returns only to say why the program cannot start.
//
// The sandbox closes before any code is generated, since inline assembly can
// read files. The program may call what `libraries`, the math library and the
// compiler's runtime define, and a short list of the C library's functions.
absl::Status RunInSandbox(mlir::ModuleOp module, const std::string& entry,
                          llvm::ArrayRef<std::string> libraries,
                          llvm::function_ref<void()> on_start);

}  // namespace morph

#endif  // SOURCE_COMPILER_SANDBOXED_JIT_H_
