#include "source/interpreter/dialects/common/approximations.h"

#include <algorithm>
#include <cmath>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/error_bounds.h"

namespace morph::interpreter {
namespace {

using enum Approximation::Form;

template <typename Function>
constexpr Approximation Row(llvm::StringLiteral name, int arity,
                            Approximation::Form form, Function function) {
  return {name, arity, form, function, function};
}

constexpr Approximation kApproximations[] = {
    Row("sin", 1, kPeriodic, [](auto x, auto) { return std::sin(x); }),
    Row("cos", 1, kPeriodic, [](auto x, auto) { return std::cos(x); }),
    Row("tan", 1, kPeriodic, [](auto x, auto) { return std::tan(x); }),
    Row("asin", 1, kCancelling, [](auto x, auto) { return std::asin(x); }),
    Row("acos", 1, kCancelling, [](auto x, auto) { return std::acos(x); }),
    Row("atan", 1, kCancelling, [](auto x, auto) { return std::atan(x); }),
    Row("sinh", 1, kCancelling, [](auto x, auto) { return std::sinh(x); }),
    Row("cosh", 1, kCancelling, [](auto x, auto) { return std::cosh(x); }),
    Row("tanh", 1, kCancelling, [](auto x, auto) { return std::tanh(x); }),
    Row("asinh", 1, kCancelling, [](auto x, auto) { return std::asinh(x); }),
    Row("acosh", 1, kCancelling, [](auto x, auto) { return std::acosh(x); }),
    Row("atanh", 1, kCancelling, [](auto x, auto) { return std::atanh(x); }),
    Row("exp", 1, kScaling, [](auto x, auto) { return std::exp(x); }),
    Row("exp2", 1, kScaling, [](auto x, auto) { return std::exp2(x); }),
    Row("expm1", 1, kCancelling, [](auto x, auto) { return std::expm1(x); }),
    Row("log", 1, kCancelling, [](auto x, auto) { return std::log(x); }),
    Row("log2", 1, kCancelling, [](auto x, auto) { return std::log2(x); }),
    Row("log10", 1, kCancelling, [](auto x, auto) { return std::log10(x); }),
    Row("log1p", 1, kCancelling, [](auto x, auto) { return std::log1p(x); }),
    Row("cbrt", 1, kScaling, [](auto x, auto) { return std::cbrt(x); }),
    Row("erf", 1, kCancelling, [](auto x, auto) { return std::erf(x); }),
    Row("erfc", 1, kCancelling, [](auto x, auto) { return std::erfc(x); }),
    Row("tgamma", 1, kPeriodic, [](auto x, auto) { return std::tgamma(x); }),
    Row("exp10", 1, kScaling,
        [](auto x, auto) { return std::pow(decltype(x){10}, x); }),
    Row("rsqrt", 1, kScaling, [](auto x, auto) { return 1 / std::sqrt(x); }),
    Row("atan2", 2, kCancelling,
        [](auto x, auto y) { return std::atan2(x, y); }),
    Row("pow", 2, kScaling, [](auto x, auto y) { return std::pow(x, y); }),
    Row("hypot", 2, kScaling, [](auto x, auto y) { return std::hypot(x, y); }),
};

// An implementation may lose a few last digits of an operand, as in reducing
// it to a range. That matters where the function is steep.
double OperandError(const Value& operand, const llvm::fltSemantics& format) {
  const double number = ToDouble(operand, format);
  return FloatErrorBound(operand) +
         (std::isfinite(number) ? 2 * RoundingError(format, number) : 0);
}

// The most by which `function` changes within `dx` of `x` and `dy` of `y`.
double Variation(llvm::function_ref<double(double, double)> function, double x,
                 double dx, double y, double dy) {
  if (dx == kUnbounded || dy == kUnbounded) return kUnbounded;
  const double center = function(x, y);
  double most = 0;
  for (const double near_x : {x - dx, x + dx}) {
    for (const double near_y : {y - dy, y + dy}) {
      const double change = std::abs(function(near_x, near_y) - center);
      if (std::isnan(change)) return kUnbounded;
      most = std::max(most, change);
    }
  }
  return most;
}

double PowerVariation(double base, double base_error, double exponent,
                      double exponent_error) {
  // The corners do not show the pole, or the lack of a root, in between.
  if (base_error >= std::abs(base)) return kUnbounded;
  return Variation([](double x, double y) { return std::pow(x, y); },
                   std::abs(base), base_error, exponent, exponent_error);
}

double VariationOf(const Approximation& function,
                   const llvm::fltSemantics& format, llvm::ArrayRef<Value> in) {
  constexpr double kPartOfPeriod = 0.25;
  const double x = ToDouble(in.front(), format);
  const double y = ToDouble(in.back(), format);
  const double dx = OperandError(in.front(), format);
  const double dy = OperandError(in.back(), format);
  if (function.form == kPeriodic && dx > kPartOfPeriod) return kUnbounded;
  if (function.name != "pow")
    return Variation(function.of_doubles, x, dx, y, dy);
  // A negative base needs an exponent that is a whole number for certain.
  if (x < 0 && in.back().flags() != 0) return kUnbounded;
  return PowerVariation(x, dx, y, dy);
}

}  // namespace

ScalarFunction Approximation::In(const FloatMode& mode) const {
  return [this, mode](Machine& machine, llvm::ArrayRef<Value> in) {
    const double x = ToDouble(in.front(), *mode.format);
    const double y = ToDouble(in.back(), *mode.format);
    const double result =
        in.front().width() <= 32
            ? of_floats(static_cast<float>(x), static_cast<float>(y))
            : of_doubles(x, y);
    Value rounded =
        FinishFloat(machine, mode, llvm::APFloat(result), in, kInexact);
    if (!machine.options().annotates) return rounded;
    return WithTolerance(rounded, *mode.format, std::abs(result),
                         VariationOf(*this, *mode.format, in), form);
  };
}

Value WithTolerance(const Value& result, const llvm::fltSemantics& format,
                    double magnitude, double variation,
                    Approximation::Form form) {
  // A large variation means a pole or a jump nearby, and near the end of the
  // range a formula may overflow on the way.
  if (variation > std::max(magnitude, 1.0) / 2 ||
      4 * magnitude > LargestNumber(format)) {
    return result;
  }
  const double least = form == kScaling ? SmallestNormalNumber(format)
                                        : AbsoluteTolerance(format);
  return WithFloatErrorBound(
      result, format,
      (2 * variation) + (RelativeTolerance(format) * magnitude) + least);
}

llvm::ArrayRef<Approximation> Approximations() { return kApproximations; }

const Approximation& ApproximationOf(llvm::StringRef name) {
  return *llvm::find_if(kApproximations, [&](const Approximation& candidate) {
    return candidate.name == name;
  });
}

ScalarFunction PowerOfInteger(const FloatMode& mode) {
  return [mode](Machine& machine, llvm::ArrayRef<Value> in) {
    const double base = ToDouble(in[0], *mode.format);
    const llvm::APInt exponent = in[1].ToInteger();
    // A large exponent loses its parity as a `double`.
    const double magnitude =
        std::pow(std::abs(base), exponent.signedRoundToDouble());
    Value rounded = FinishFloat(
        machine, mode,
        llvm::APFloat(exponent[0] ? std::copysign(magnitude, base) : magnitude),
        in[0], in[1].flags() | kInexact);
    // A negative power may be computed as the reciprocal of a positive one.
    if (!machine.options().annotates || in[1].flags() != 0 ||
        magnitude < 2 * SmallestNormalNumber(*mode.format)) {
      return rounded;
    }
    return WithTolerance(rounded, *mode.format, magnitude,
                         PowerVariation(base, OperandError(in[0], *mode.format),
                                        exponent.signedRoundToDouble(), 0),
                         kScaling);
  };
}

}  // namespace morph::interpreter
