#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_MEMORY_STEPS_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_MEMORY_STEPS_H_

#include "source/engine/fuzzer_context.h"

namespace morph {

// Each applies one step at `before`, if it finds a buffer for it: any in a dead
// block, and scratch memory elsewhere.
Applied AddRandomLoad(FuzzerContext& context, mlir::Operation* before);
// It stores `value`, or if that is null, a value of its own choice.
Applied AddRandomStore(FuzzerContext& context, mlir::Operation* before,
                       mlir::Value value = nullptr);

Applied LowerAffineAccessStep(FuzzerContext& context, mlir::Operation* access);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_MEMORY_STEPS_H_
