// Carries error bounds through arithmetic. Each function takes the `result`
// that an op computed, with the flags of its operands, and returns it with the
// bound that follows from theirs; or exact, if their errors cannot show in it.

#ifndef SOURCE_INTERPRETER_VALUES_ERROR_PROPAGATION_H_
#define SOURCE_INTERPRETER_VALUES_ERROR_PROPAGATION_H_

#include "llvm/ADT/APFloat.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

Value BoundFloatOp(FloatOp op, const FloatMode& mode, const Value& lhs,
                   const Value& rhs, const Value& result);
Value BoundFloatOp(UnaryFloatOp op, const FloatMode& mode, const Value& operand,
                   const Value& result);
// Fused or not.
Value BoundMultiplyAdd(const FloatMode& mode, const Value& a, const Value& b,
                       const Value& c, const Value& result);
Value BoundFloatComparison(FloatPredicate predicate, const FloatMode& mode,
                           const Value& lhs, const Value& rhs,
                           const Value& result);
Value BoundFloatToInteger(const llvm::fltSemantics& from, const Value& operand,
                          Signedness signedness, const Value& result);
// From a number whose bound is `operand_bound` to a float of `format`.
Value BoundConversion(double operand_bound, const llvm::fltSemantics& format,
                      const Value& result);

Value BoundIntegerOp(IntegerOp op, const Value& lhs, const Value& rhs,
                     const Value& result);
Value BoundIntegerComparison(IntegerPredicate predicate, const Value& lhs,
                             const Value& rhs, const Value& result);
// The bound of an integer that an op reads with `signedness`.
double ErrorBoundAs(Signedness signedness, const Value& integer);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_ERROR_PROPAGATION_H_
