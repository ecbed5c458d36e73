#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_DEAD_BODY_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_DEAD_BODY_H_

#include "source/engine/fuzzer_context.h"

// Steps that make it show when the dead body of a loop runs after all.

namespace morph {

// Adds a few stores, loads, divisions by zero and copies of nearby ops.
void FillDeadBody(FuzzerContext& context, mlir::Block* body);

// Changes the last value that the body passes on.
void PassAnotherValue(FuzzerContext& context, mlir::Block* body);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_DEAD_BODY_H_
