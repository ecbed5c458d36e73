// What the loops of all dialects share.

#ifndef SOURCE_INTERPRETER_TRANSLATE_LOOPS_H_
#define SOURCE_INTERPRETER_TRANSLATE_LOOPS_H_

#include <cstdint>
#include <optional>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "mlir/IR/Region.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/integer_ops.h"

namespace morph::interpreter {

// Emits `translator.op()` as a counted loop. The first argument of `body` is
// the induction variable; the rest start as `inits` and end as the results.
void EmitCountedLoop(Translator& translator, Slot lower, Slot upper, Slot step,
                     Signedness signedness, mlir::ValueRange inits,
                     mlir::Region& body);

// The iterations of a parallel loop nest.
struct IterationSpace {
  Shape lower;
  Shape upper;
  Shape steps;
};

// Calls `iterate` with the induction variables of each iteration in turn, and
// looks for races between them; see `Memory::BeginParallelLoop`. Returns
// whether the run goes on.
bool RunParallelLoop(Machine& machine, const IterationSpace& space,
                     bool race_is_undefined,
                     llvm::function_ref<void(llvm::ArrayRef<Value>)> iterate);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_TRANSLATE_LOOPS_H_
