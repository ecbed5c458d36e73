#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_OUTLINE_OPS_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_OUTLINE_OPS_H_

#include "source/engine/fuzzer_context.h"

namespace morph {

// Outlines a short run at a random place. The new function, or null.
mlir::Operation* OutlineSomeOps(FuzzerContext& context);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_OUTLINE_OPS_H_
