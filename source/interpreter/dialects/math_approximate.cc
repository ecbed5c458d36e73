// The `math` ops of unspecified accuracy. The host's C library computes them,
// in `float` up to 32 bits as lowered code does and otherwise in `double`, and
// the results are tainted as inexact.

#include <cmath>
#include <vector>

#include "llvm/ADT/APFloat.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "source/interpreter/elementwise.h"
#include "source/interpreter/float_ops.h"
#include "source/interpreter/semantics_table.h"

namespace morph::interpreter {
namespace {

namespace math = mlir::math;

// `function` takes the first and the last operand, as floats or as doubles.
template <typename Function>
ScalarFunction Approximation(mlir::Operation* op, Function function) {
  return [function, mode = FloatMode::Of(op->getResult(0).getType(), op)](
             Machine& machine, llvm::ArrayRef<Value> in) {
    const double x = ToDouble(in.front(), *mode.format);
    const double y = ToDouble(in.back(), *mode.format);
    const double result =
        in.front().width() <= 32
            ? function(static_cast<float>(x), static_cast<float>(y))
            : function(x, y);
    return FinishFloat(machine, mode, llvm::APFloat(result), in, kInexact);
  };
}

template <typename Op, typename Function>
void AddApproximate(SemanticsTable& table, Function function) {
  table.AddPrepared<Op>([function](Op op) {
    return Elementwise(op, Approximation(op, function));
  });
}

constexpr auto kSin = [](auto x, auto) { return std::sin(x); };
constexpr auto kCos = [](auto x, auto) { return std::cos(x); };

Semantics SineAndCosine(math::SincosOp op) {
  return Elementwise(op, std::vector<ScalarFunction>{Approximation(op, kSin),
                                                     Approximation(op, kCos)});
}

Semantics PowerOfInteger(math::FPowIOp op) {
  return Elementwise(op, [mode = FloatMode::Of(op.getType(), op)](
                             Machine& machine, llvm::ArrayRef<Value> in) {
    const double base = ToDouble(in[0], *mode.format);
    const llvm::APInt exponent = in[1].ToInteger();
    // A large exponent loses its parity as a `double`.
    const double magnitude =
        std::pow(std::abs(base), exponent.signedRoundToDouble());
    return FinishFloat(
        machine, mode,
        llvm::APFloat(exponent[0] ? std::copysign(magnitude, base) : magnitude),
        in[0], in[1].flags() | kInexact);
  });
}

const RegisterSemantics kApproximateMath([](SemanticsTable& table) {
  AddApproximate<math::SinOp>(table, kSin);
  AddApproximate<math::CosOp>(table, kCos);
  AddApproximate<math::TanOp>(table, [](auto x, auto) { return std::tan(x); });
  AddApproximate<math::AsinOp>(table,
                               [](auto x, auto) { return std::asin(x); });
  AddApproximate<math::AcosOp>(table,
                               [](auto x, auto) { return std::acos(x); });
  AddApproximate<math::AtanOp>(table,
                               [](auto x, auto) { return std::atan(x); });
  AddApproximate<math::SinhOp>(table,
                               [](auto x, auto) { return std::sinh(x); });
  AddApproximate<math::CoshOp>(table,
                               [](auto x, auto) { return std::cosh(x); });
  AddApproximate<math::TanhOp>(table,
                               [](auto x, auto) { return std::tanh(x); });
  AddApproximate<math::AsinhOp>(table,
                                [](auto x, auto) { return std::asinh(x); });
  AddApproximate<math::AcoshOp>(table,
                                [](auto x, auto) { return std::acosh(x); });
  AddApproximate<math::AtanhOp>(table,
                                [](auto x, auto) { return std::atanh(x); });
  AddApproximate<math::ExpOp>(table, [](auto x, auto) { return std::exp(x); });
  AddApproximate<math::Exp2Op>(table,
                               [](auto x, auto) { return std::exp2(x); });
  AddApproximate<math::ExpM1Op>(table,
                                [](auto x, auto) { return std::expm1(x); });
  AddApproximate<math::LogOp>(table, [](auto x, auto) { return std::log(x); });
  AddApproximate<math::Log2Op>(table,
                               [](auto x, auto) { return std::log2(x); });
  AddApproximate<math::Log10Op>(table,
                                [](auto x, auto) { return std::log10(x); });
  AddApproximate<math::Log1pOp>(table,
                                [](auto x, auto) { return std::log1p(x); });
  AddApproximate<math::CbrtOp>(table,
                               [](auto x, auto) { return std::cbrt(x); });
  AddApproximate<math::ErfOp>(table, [](auto x, auto) { return std::erf(x); });
  AddApproximate<math::ErfcOp>(table,
                               [](auto x, auto) { return std::erfc(x); });
  AddApproximate<math::RsqrtOp>(table,
                                [](auto x, auto) { return 1 / std::sqrt(x); });
  AddApproximate<math::Atan2Op>(
      table, [](auto x, auto y) { return std::atan2(x, y); });
  AddApproximate<math::PowFOp>(table,
                               [](auto x, auto y) { return std::pow(x, y); });
  table.AddPrepared(SineAndCosine);
  table.AddPrepared(PowerOfInteger);
});

}  // namespace
}  // namespace morph::interpreter
