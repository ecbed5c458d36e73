#ifndef SOURCE_INTERPRETER_VALUES_AFFINE_EXPRESSIONS_H_
#define SOURCE_INTERPRETER_VALUES_AFFINE_EXPRESSIONS_H_

#include "llvm/ADT/ArrayRef.h"
#include "mlir/IR/AffineExpr.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

class Machine;

// One operator of an affine expression, on index values. Signed overflow and a
// negative divisor give poison; a divisor of zero is undefined behaviour.
Value ApplyAffineOperator(Machine& machine, mlir::AffineExprKind kind,
                          const Value& lhs, const Value& rhs);

// `inputs` holds `dim_count` dimensions, then the symbols. An expression has no
// order of evaluation, so an overflow that the result is free of leaves that
// result, as an open choice.
Value EvaluateAffine(Machine& machine, mlir::AffineExpr expression,
                     unsigned dim_count, llvm::ArrayRef<Value> inputs);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_AFFINE_EXPRESSIONS_H_
