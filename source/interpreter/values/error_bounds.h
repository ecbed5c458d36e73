// How far a valid compilation may take an inexact scalar from the value that
// the interpreter computed. The bound is the scalar's annotation. A float with
// a bound is a finite number in every valid compilation.

#ifndef SOURCE_INTERPRETER_VALUES_ERROR_BOUNDS_H_
#define SOURCE_INTERPRETER_VALUES_ERROR_BOUNDS_H_

#include <limits>

#include "llvm/ADT/APFloat.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

inline constexpr double kUnbounded = std::numeric_limits<double>::infinity();

// 0 for a scalar without flags, and `kUnbounded` if nothing is known. That of
// an integer applies to its signed value.
double FloatErrorBound(const Value& value);
double IntegerErrorBound(const Value& value);

// `value`, tainted as inexact and within `bound`. It stays unbounded if it has
// another flag, or if its type cannot hold all that lies within the bound.
Value WithFloatErrorBound(const Value& value, const llvm::fltSemantics& format,
                          double bound);
Value WithIntegerErrorBound(const Value& value, double bound);

// `value`, which is the same in spite of the errors of its operands.
Value WithoutError(const Value& value);

// The gap between 1 and the next number.
double Epsilon(const llvm::fltSemantics& format);
// The most by which rounding parts two results of about this `magnitude`.
double RoundingError(const llvm::fltSemantics& format, double magnitude);
double LargestNumber(const llvm::fltSemantics& format);
double SmallestNormalNumber(const llvm::fltSemantics& format);
// Whether any three factors like `number` have a normal product.
bool IsModerate(const llvm::fltSemantics& format, double number);

// The error that a function of unspecified accuracy may have: relative to its
// result, and besides that where a formula for it may cancel.
double RelativeTolerance(const llvm::fltSemantics& format);
double AbsoluteTolerance(const llvm::fltSemantics& format);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_ERROR_BOUNDS_H_
