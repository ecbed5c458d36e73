#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_CALL_GRAPH_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_CALL_GRAPH_H_

#include <optional>

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/support/signatures.h"

namespace morph {

inline constexpr llvm::StringRef kFunctionNames[] = {"func.func", "llvm.func"};
inline constexpr llvm::StringRef kCallNames[] = {"func.call", "llvm.call"};

// A function whose every call is known, so that its signature may change.
struct OwnedFunction {
  mlir::FunctionOpInterface function;
  Calls calls;
};

// Nothing unless it is a `func.func` or `llvm.func` with a body and a fixed
// number of parameters, which is private or belongs to a closed program.
std::optional<OwnedFunction> FindOwnedFunction(const IndexedModule& module,
                                               mlir::Operation* op);
// One with a few calls, which is outlined first if need be.
std::optional<OwnedFunction> ObtainOwnedFunction(FuzzerContext& context);

// Whether the module is large enough for a pass to add another function.
bool MayAddFunction(FuzzerContext& context);

// The function that a direct call names; else null.
mlir::FunctionOpInterface CalleeOf(const IndexedModule& module,
                                   mlir::Operation* call);
mlir::Operation* CreateCall(Editor& editor, mlir::FunctionOpInterface callee,
                            mlir::ValueRange arguments);
llvm::SmallVector<mlir::Operation*> ReturnsOf(
    mlir::FunctionOpInterface function);

// The function, and all that may be running while it is. Nothing if there are
// many, or if it may be reached indirectly or from parallel code.
std::optional<llvm::SmallVector<mlir::Operation*>> LiveCallersOf(
    const IndexedModule& module, const Facts& facts, mlir::Operation* function);

// Whether the op, and all that it holds, means the same in another function,
// apart from the lifetime of what it allocates on the stack.
bool MayChangeFunction(mlir::Operation* op);
bool AllocatesOnStack(mlir::Operation* op);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_CALL_GRAPH_H_
