// The `math` ops whose result is defined to the last bit.

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/scalar_translation.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/error_bounds.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter {
namespace {

namespace math = mlir::math;

template <typename Op>
void AddExactUnary(SemanticsTable& table, UnaryFloatOp kind) {
  table.AddPrepared<Op>([kind](Op op) {
    return Elementwise(op, [kind, mode = FloatMode::Of(op.getType(), op)](
                               Machine& machine, llvm::ArrayRef<Value> in) {
      return ApplyFloat(machine, kind, mode, in[0]);
    });
  });
}

template <typename Op>
void AddClassification(SemanticsTable& table,
                       bool (llvm::APFloat::*test)() const) {
  table.AddPrepared<Op>([test](Op op) {
    return Elementwise(
        op, [test, mode = FloatMode::Of(op.getOperand().getType(), op)](
                Machine&, llvm::ArrayRef<Value> in) {
          const Value result = Value::Bool(
              (in[0].ToFloat(*mode.format).*test)(), InheritedFlags(mode, in));
          // A float with an error bound is finite.
          return test != &llvm::APFloat::isNormal &&
                         FloatErrorBound(in[0]) < kUnbounded
                     ? WithoutError(result)
                     : result;
        });
  });
}

template <typename Op>
void AddBitCount(SemanticsTable& table,
                 unsigned (llvm::APInt::*count)() const) {
  table.AddPrepared<Op>([count](Op op) {
    return Elementwise(op, [count](Machine&, llvm::ArrayRef<Value> in) {
      const llvm::APInt bits = in[0].ToInteger();
      return Value::Integer(llvm::APInt(bits.getBitWidth(), (bits.*count)()),
                            Derived(in[0].flags()));
    });
  });
}

Semantics IntegerAbs(math::AbsIOp op) {
  return Elementwise(op, [](Machine&, llvm::ArrayRef<Value> in) {
    return Value::Integer(in[0].ToInteger().abs(), Derived(in[0].flags()));
  });
}

// A negative power is the reciprocal, rounded towards zero.
Value IntegerPower(Machine& machine, llvm::ArrayRef<Value> in) {
  llvm::APInt base = in[0].ToInteger();
  const llvm::APInt exponent = in[1].ToInteger();
  const unsigned width = base.getBitWidth();
  const Flags flags = Derived(in[0].flags() | in[1].flags());
  if (exponent.isNegative() && !in[1].is_poison()) {
    if (base.isZero() && !in[0].is_poison()) {
      machine.Undefined(UndefinedKind::kDivisionByZero,
                        "zero to a negative power");
    }
    if (!base.isOne() && !base.isAllOnes()) {
      return Value::Integer(llvm::APInt(width, 0), flags);
    }
  }
  llvm::APInt result(width, 1);
  for (unsigned bit = 0; bit < exponent.getActiveBits(); ++bit) {
    if (!machine.Charge(base.getNumWords() * base.getNumWords())) break;
    if (exponent[bit]) result *= base;
    base *= base;
  }
  return Value::Integer(result, flags);
}

void CopySign(math::CopySignOp op, Translator& translator) {
  EmitFloatOp(translator, FloatOp::kCopySign, FloatMode::Of(op.getType(), op));
}

Semantics Fma(math::FmaOp op) {
  return Elementwise(op, [mode = FloatMode::Of(op.getType(), op)](
                             Machine& machine, llvm::ArrayRef<Value> in) {
    return FusedMultiplyAdd(machine, mode, in[0], in[1], in[2]);
  });
}

// The documentation's formula, which the expansion follows, has `min` and `max`
// the wrong way round. Where that matters the result is open, as with NaNs.
Semantics Clamp(math::ClampFOp op) {
  return Elementwise(op, [mode = FloatMode::Of(op.getType(), op)](
                             Machine& machine, llvm::ArrayRef<Value> in) {
    const auto clamp = [&](const Value& at_most, const Value& at_least) {
      return ApplyFloat(
          machine, FloatOp::kMaximum, mode,
          ApplyFloat(machine, FloatOp::kMinimum, mode, in[0], at_most),
          at_least);
    };
    const Value documented = clamp(in[1], in[2]);
    return documented.ToFloat(*mode.format).isNaN()
               ? documented.WithFlags(kOpenChoice)
               : machine.EitherOf(documented, clamp(in[2], in[1]));
  });
}

const RegisterSemantics kExactMath([](SemanticsTable& table) {
  AddExactUnary<math::AbsFOp>(table, UnaryFloatOp::kAbs);
  AddExactUnary<math::SqrtOp>(table, UnaryFloatOp::kSqrt);
  AddExactUnary<math::CeilOp>(table, UnaryFloatOp::kCeil);
  AddExactUnary<math::FloorOp>(table, UnaryFloatOp::kFloor);
  AddExactUnary<math::TruncOp>(table, UnaryFloatOp::kTrunc);
  AddExactUnary<math::RoundOp>(table, UnaryFloatOp::kRound);
  AddExactUnary<math::RoundEvenOp>(table, UnaryFloatOp::kRoundEven);
  AddClassification<math::IsFiniteOp>(table, &llvm::APFloat::isFinite);
  AddClassification<math::IsInfOp>(table, &llvm::APFloat::isInfinity);
  AddClassification<math::IsNaNOp>(table, &llvm::APFloat::isNaN);
  AddClassification<math::IsNormalOp>(table, &llvm::APFloat::isNormal);
  AddBitCount<math::CountLeadingZerosOp>(table, &llvm::APInt::countl_zero);
  AddBitCount<math::CountTrailingZerosOp>(table, &llvm::APInt::countr_zero);
  AddBitCount<math::CtPopOp>(table, &llvm::APInt::popcount);
  table.AddPrepared(IntegerAbs);
  table.AddPrepared<math::IPowIOp>(
      [](math::IPowIOp op) { return Elementwise(op, IntegerPower); });
  table.AddTranslated(CopySign);
  table.AddPrepared(Fma);
  table.AddPrepared(Clamp);
});

}  // namespace
}  // namespace morph::interpreter
