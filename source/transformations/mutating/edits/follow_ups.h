#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_FOLLOW_UPS_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_FOLLOW_UPS_H_

#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/aim.h"

namespace morph::edits {

// Steps that a pass takes right after its own, since a fault needs them
// together and independent choices would seldom meet.

// Often gives an operand of a new or changed op a boundary value; at the call,
// if it is a parameter, so that it stays a run-time value.
void PushToEdge(FuzzerContext& context, mlir::Operation* op);

// Often adds to a loop that never runs what must not be hoisted out of it: an
// invariant store, or an invariant division by zero.
void PlantHazard(FuzzerContext& context, mlir::Operation* loop);

// Like ChooseNumber, but at times `old` with a high bit flipped, which only
// code that truncates takes for the same number. `old` may be null.
mlir::TypedAttr ChooseReplacement(FuzzerContext& context, mlir::Value old,
                                  mlir::Type type, Purpose purpose);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_FOLLOW_UPS_H_
