#ifndef SOURCE_IR_MODULE_IO_H_
#define SOURCE_IR_MODULE_IO_H_

#include <memory>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "llvm/ADT/StringRef.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/OwningOpRef.h"

namespace morph {

using OwnedModule = mlir::OwningOpRef<mlir::ModuleOp>;

// The dialects that every context gets. Add to it before making a context.
mlir::DialectRegistry& Dialects();

// A single-threaded context, so that the process is safe to fork.
std::unique_ptr<mlir::MLIRContext> MakeContext(
    bool allow_unregistered_dialects = false);

// Parses and verifies MLIR text or bytecode, or LLVM IR if `name` ends in .ll
// or .bc. An error has the name, and the line and column where there are some.
absl::StatusOr<OwnedModule> ParseModule(llvm::StringRef contents,
                                        llvm::StringRef name,
                                        mlir::MLIRContext& context);

// ParseModule on a file; "-" is standard input.
absl::StatusOr<OwnedModule> LoadModule(llvm::StringRef path,
                                       mlir::MLIRContext& context);

// The error holds the verifier's message; nothing is printed.
absl::Status VerifyModule(mlir::ModuleOp module);

struct PrintOptions {
  bool generic = false;
  bool bytecode = false;
  bool locations = false;
  // Without them the text has no resources either, and can stand inside another
  // module.
  bool aliases = true;
};

// The module must verify. The result reads back with the same numbers, and has
// the external resources of the file that the module, or its original, is from.
std::string PrintModule(mlir::ModuleOp module, PrintOptions options = {});

}  // namespace morph

#endif  // SOURCE_IR_MODULE_IO_H_
