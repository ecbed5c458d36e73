#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_SIGNATURES_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_SIGNATURES_H_

#include <optional>

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/common.pb.h"
#include "source/ir/editor.h"

namespace morph {

using Calls = llvm::SmallVector<mlir::CallOpInterface>;

// For a call that AllCallsOf gave.
mlir::MutableOperandRange MutableArgumentsOf(mlir::CallOpInterface call);

// The calls of a function with a body, in the order of their ids. Nothing if
// it is `@main`, or is mentioned by anything but a plain, editable call.
std::optional<Calls> AllCallsOf(const IndexedModule& module,
                                mlir::FunctionOpInterface function);

// For each call, the value that the list gives it; nothing if one is missing,
// is not available, or has another type.
std::optional<llvm::SmallVector<mlir::Value>> FindCallArguments(
    const IndexedModule& module, const Calls& calls,
    const google::protobuf::RepeatedPtrField<protos::CallArgument>& arguments,
    mlir::Type type);

bool CanAppendParameter(mlir::FunctionOpInterface function, mlir::Type type);

// Each call passes the argument that has its position in `arguments`.
mlir::Value AppendParameter(Editor& editor, mlir::FunctionOpInterface function,
                            mlir::Type type, const Calls& calls,
                            mlir::ValueRange arguments);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_SIGNATURES_H_
