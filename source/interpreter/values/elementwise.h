// Lifts functions on scalars to ops on scalars, vectors and tensors.

#ifndef SOURCE_INTERPRETER_VALUES_ELEMENTWISE_H_
#define SOURCE_INTERPRETER_VALUES_ELEMENTWISE_H_

#include <functional>
#include <vector>

#include "llvm/ADT/ArrayRef.h"
#include "mlir/IR/Operation.h"
#include "source/interpreter/machine/instruction.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// One element of a result, from one element of each operand. It sees poison
// too, and must pass the operands' flags on.
using ScalarFunction = std::function<Value(Machine&, llvm::ArrayRef<Value>)>;

// The semantics of `op`, with one function for each result. Operands that are
// neither vectors nor tensors go to every element. Operands of different shapes
// are undefined behaviour.
Semantics Elementwise(mlir::Operation* op, ScalarFunction function);
Semantics Elementwise(mlir::Operation* op,
                      std::vector<ScalarFunction> functions);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_ELEMENTWISE_H_
