#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_ADD_CALL_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_ADD_CALL_H_

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/engine/fuzzer_context.h"

namespace morph {

// Calls the function before `point`, on values found or made there. The call,
// or null.
mlir::Operation* CallWithAnyArguments(FuzzerContext& context,
                                      mlir::Operation* point,
                                      mlir::FunctionOpInterface callee);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_ADD_CALL_H_
