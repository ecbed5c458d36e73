#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_BOUNDARY_VALUES_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_BOUNDARY_VALUES_H_

#include "source/engine/fuzzer_context.h"

namespace morph::edits {

// Often gives an operand of a new or changed op a boundary value; at the call,
// if it is a parameter, so that it stays a run-time value. Independent choices
// would seldom bring an op and such a value together.
void PushToEdge(FuzzerContext& context, mlir::Operation* op);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_BOUNDARY_VALUES_H_
