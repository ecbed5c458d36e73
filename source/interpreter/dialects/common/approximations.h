// The float functions of unspecified accuracy. The host's C library computes
// them, in `float` up to 32 bits as lowered code does and otherwise in
// `double`, and the results are tainted as inexact.

#ifndef SOURCE_INTERPRETER_DIALECTS_COMMON_APPROXIMATIONS_H_
#define SOURCE_INTERPRETER_DIALECTS_COMMON_APPROXIMATIONS_H_

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter {

struct Approximation {
  ScalarFunction In(const FloatMode& mode) const;

  // As in C.
  llvm::StringLiteral name;
  int arity;
  // A function of one operand ignores the second.
  float (*of_floats)(float, float);
  double (*of_doubles)(double, double);
};

llvm::ArrayRef<Approximation> Approximations();
// `name` must be that of one of them.
const Approximation& ApproximationOf(llvm::StringRef name);

// A float to the power of a signed integer.
ScalarFunction PowerOfInteger(const FloatMode& mode);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_DIALECTS_COMMON_APPROXIMATIONS_H_
