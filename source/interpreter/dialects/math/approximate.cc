// The `math` ops of unspecified accuracy.

#include <vector>

#include "mlir/Dialect/Math/IR/Math.h"
#include "source/interpreter/dialects/common/approximations.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter {
namespace {

namespace math = mlir::math;

ScalarFunction Approximated(mlir::Operation* op, llvm::StringRef name) {
  return ApproximationOf(name).In(
      FloatMode::Of(op->getResult(0).getType(), op));
}

template <typename Op>
void AddApproximate(SemanticsTable& table, llvm::StringRef name) {
  table.AddPrepared<Op>(
      [name](Op op) { return Elementwise(op, Approximated(op, name)); });
}

Semantics SineAndCosine(math::SincosOp op) {
  return Elementwise(op, std::vector<ScalarFunction>{Approximated(op, "sin"),
                                                     Approximated(op, "cos")});
}

Semantics IntegerExponent(math::FPowIOp op) {
  return Elementwise(op, PowerOfInteger(FloatMode::Of(op.getType(), op)));
}

const RegisterSemantics kApproximateMath([](SemanticsTable& table) {
  AddApproximate<math::SinOp>(table, "sin");
  AddApproximate<math::CosOp>(table, "cos");
  AddApproximate<math::TanOp>(table, "tan");
  AddApproximate<math::AsinOp>(table, "asin");
  AddApproximate<math::AcosOp>(table, "acos");
  AddApproximate<math::AtanOp>(table, "atan");
  AddApproximate<math::SinhOp>(table, "sinh");
  AddApproximate<math::CoshOp>(table, "cosh");
  AddApproximate<math::TanhOp>(table, "tanh");
  AddApproximate<math::AsinhOp>(table, "asinh");
  AddApproximate<math::AcoshOp>(table, "acosh");
  AddApproximate<math::AtanhOp>(table, "atanh");
  AddApproximate<math::ExpOp>(table, "exp");
  AddApproximate<math::Exp2Op>(table, "exp2");
  AddApproximate<math::ExpM1Op>(table, "expm1");
  AddApproximate<math::LogOp>(table, "log");
  AddApproximate<math::Log2Op>(table, "log2");
  AddApproximate<math::Log10Op>(table, "log10");
  AddApproximate<math::Log1pOp>(table, "log1p");
  AddApproximate<math::CbrtOp>(table, "cbrt");
  AddApproximate<math::ErfOp>(table, "erf");
  AddApproximate<math::ErfcOp>(table, "erfc");
  AddApproximate<math::RsqrtOp>(table, "rsqrt");
  AddApproximate<math::Atan2Op>(table, "atan2");
  AddApproximate<math::PowFOp>(table, "pow");
  table.AddPrepared(SineAndCosine);
  table.AddPrepared(IntegerExponent);
});

}  // namespace
}  // namespace morph::interpreter
