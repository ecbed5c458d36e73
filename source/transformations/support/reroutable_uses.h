#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_REROUTABLE_USES_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_REROUTABLE_USES_H_

#include "source/engine/fuzzer_context.h"

namespace morph {

// A use that could take a synonym computed just before it, or null. Printed
// values are likelier, since a fault in them always shows.
mlir::OpOperand* RandomReroutableUse(
    FuzzerContext& context, llvm::function_ref<bool(mlir::OpOperand&)> wanted);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_REROUTABLE_USES_H_
