#ifndef SOURCE_INTERPRETER_VALUES_OPEN_OPERANDS_H_
#define SOURCE_INTERPRETER_VALUES_OPEN_OPERANDS_H_

#include "llvm/ADT/STLFunctionalExtras.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

class Machine;

// Carries known alternatives through a binary op, which must not be able to end
// the run. `result` is `apply` of `lhs` and `rhs`. Returns it with the
// alternatives that follow from theirs; or exact, if they all give the same.
Value WithAlternatives(
    Machine& machine, const Value& lhs, const Value& rhs, const Value& result,
    llvm::function_ref<Value(const Value&, const Value&)> apply);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_OPEN_OPERANDS_H_
