// How an op within `vector.mask` finds its mask.

#ifndef SOURCE_INTERPRETER_DIALECTS_VECTOR_MASKS_H_
#define SOURCE_INTERPRETER_DIALECTS_VECTOR_MASKS_H_

#include <cstdint>

#include "source/interpreter/machine/execution.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// The operands of the `vector.mask` around the running op, or null.
const Value* EnclosingMask(const Execution& execution);
const Value* EnclosingPassThrough(const Execution& execution);

// Whether the lane at the row-major position `lane` may touch memory. Without
// a mask, all may. A poison bit is undefined behaviour.
bool IsLaneEnabled(Machine& machine, const Value* mask, int64_t lane);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_DIALECTS_VECTOR_MASKS_H_
