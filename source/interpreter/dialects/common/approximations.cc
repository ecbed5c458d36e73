#include "source/interpreter/dialects/common/approximations.h"

#include <cmath>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"

namespace morph::interpreter {
namespace {

template <typename Function>
constexpr Approximation Row(llvm::StringLiteral name, int arity,
                            Function function) {
  return {name, arity, function, function};
}

constexpr Approximation kApproximations[] = {
    Row("sin", 1, [](auto x, auto) { return std::sin(x); }),
    Row("cos", 1, [](auto x, auto) { return std::cos(x); }),
    Row("tan", 1, [](auto x, auto) { return std::tan(x); }),
    Row("asin", 1, [](auto x, auto) { return std::asin(x); }),
    Row("acos", 1, [](auto x, auto) { return std::acos(x); }),
    Row("atan", 1, [](auto x, auto) { return std::atan(x); }),
    Row("sinh", 1, [](auto x, auto) { return std::sinh(x); }),
    Row("cosh", 1, [](auto x, auto) { return std::cosh(x); }),
    Row("tanh", 1, [](auto x, auto) { return std::tanh(x); }),
    Row("asinh", 1, [](auto x, auto) { return std::asinh(x); }),
    Row("acosh", 1, [](auto x, auto) { return std::acosh(x); }),
    Row("atanh", 1, [](auto x, auto) { return std::atanh(x); }),
    Row("exp", 1, [](auto x, auto) { return std::exp(x); }),
    Row("exp2", 1, [](auto x, auto) { return std::exp2(x); }),
    Row("expm1", 1, [](auto x, auto) { return std::expm1(x); }),
    Row("log", 1, [](auto x, auto) { return std::log(x); }),
    Row("log2", 1, [](auto x, auto) { return std::log2(x); }),
    Row("log10", 1, [](auto x, auto) { return std::log10(x); }),
    Row("log1p", 1, [](auto x, auto) { return std::log1p(x); }),
    Row("cbrt", 1, [](auto x, auto) { return std::cbrt(x); }),
    Row("erf", 1, [](auto x, auto) { return std::erf(x); }),
    Row("erfc", 1, [](auto x, auto) { return std::erfc(x); }),
    Row("tgamma", 1, [](auto x, auto) { return std::tgamma(x); }),
    Row("exp10", 1, [](auto x, auto) { return std::pow(decltype(x){10}, x); }),
    Row("rsqrt", 1, [](auto x, auto) { return 1 / std::sqrt(x); }),
    Row("atan2", 2, [](auto x, auto y) { return std::atan2(x, y); }),
    Row("pow", 2, [](auto x, auto y) { return std::pow(x, y); }),
    Row("hypot", 2, [](auto x, auto y) { return std::hypot(x, y); }),
};

}  // namespace

ScalarFunction Approximation::In(const FloatMode& mode) const {
  return [this, mode](Machine& machine, llvm::ArrayRef<Value> in) {
    const double x = ToDouble(in.front(), *mode.format);
    const double y = ToDouble(in.back(), *mode.format);
    const double result =
        in.front().width() <= 32
            ? of_floats(static_cast<float>(x), static_cast<float>(y))
            : of_doubles(x, y);
    return FinishFloat(machine, mode, llvm::APFloat(result), in, kInexact);
  };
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
    return FinishFloat(
        machine, mode,
        llvm::APFloat(exponent[0] ? std::copysign(magnitude, base) : magnitude),
        in[0], in[1].flags() | kInexact);
  };
}

}  // namespace morph::interpreter
