// The float functions of unspecified accuracy. The host's C library computes
// them, in `float` up to 32 bits as lowered code does and otherwise in
// `double`, and the results are inexact, within the tolerances of
// error_bounds.h.

#ifndef SOURCE_INTERPRETER_DIALECTS_COMMON_APPROXIMATIONS_H_
#define SOURCE_INTERPRETER_DIALECTS_COMMON_APPROXIMATIONS_H_

#include <cstdint>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter {

struct Approximation {
  // What an error bound must allow for.
  enum class Form : uint8_t {
    kScaling,     // The error stays in proportion to the result.
    kCancelling,  // A formula for it may cancel where the result is small.
    kPeriodic,    // So too, and distant operands have the same result.
  };
  ScalarFunction In(const FloatMode& mode) const;

  // As in C.
  llvm::StringLiteral name;
  int arity;
  Form form;
  // A function of one operand ignores the second.
  float (*of_floats)(float, float);
  double (*of_doubles)(double, double);
};

llvm::ArrayRef<Approximation> Approximations();
// `name` must be that of one of them.
const Approximation& ApproximationOf(llvm::StringRef name);

// `result`, an inexact float, with the error bound of a function whose value
// has this `magnitude`, and changes by `variation` over its operands' errors.
Value WithTolerance(const Value& result, const llvm::fltSemantics& format,
                    double magnitude, double variation,
                    Approximation::Form form);

// A float to the power of a signed integer.
ScalarFunction PowerOfInteger(const FloatMode& mode);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_DIALECTS_COMMON_APPROXIMATIONS_H_
