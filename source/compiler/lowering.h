#ifndef SOURCE_COMPILER_LOWERING_H_
#define SOURCE_COMPILER_LOWERING_H_

#include <string>

#include "mlir/IR/BuiltinOps.h"

namespace morph {

// The way from a program to machine code, with stock passes alone.

// The pipeline that takes the usual dialects to the llvm dialect.
llvm::StringRef LoweringPipeline();

// The passes that take the module's other dialects to the usual ones, as a list
// for `builtin.module(...)`. Empty if it has none.
std::string PreparationFor(mlir::ModuleOp module);

// Only a schedule lowers packs. A preparation that needs it reads it from a
// file of this name.
inline constexpr llvm::StringLiteral kPackLibraryName = "lower-packs.mlir";
llvm::StringRef PackLibrary();

// Such a preparation leads to `emitc`, and from there a C++ compiler goes on.
bool LeadsToCpp(llvm::StringRef preparation);

// In the syntax of POSIX's extended expressions: what stands for a print there.
inline constexpr llvm::StringLiteral kPrintPattern =
    R"(vector\.print (%[^ ]+) : ([a-z0-9]+)$)";
inline constexpr llvm::StringLiteral kPrintInCpp =
    R"(emitc.call_opaque "print"(\1) : (\2) -> ())";
// What goes before the translated module.
llvm::StringRef CppPrelude();

}  // namespace morph

#endif  // SOURCE_COMPILER_LOWERING_H_
