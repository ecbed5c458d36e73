#include "mlir/Dialect/Complex/IR/Complex.h"

#include <algorithm>
#include <cmath>
#include <complex>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/SmallVector.h"
#include "source/interpreter/dialects/common/approximations.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/error_bounds.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace complex = mlir::complex;

using HostComplex = std::complex<double>;

const Value& Real(const Value& number) { return number.elements().front(); }
const Value& Imaginary(const Value& number) { return number.elements().back(); }

FloatMode OperandMode(mlir::Operation* op) {
  return FloatMode::Of(op->getOperand(0).getType(), op);
}

// `function(machine, mode, operands)` is the op's result.
template <typename Op, typename Function>
void AddComplexOp(SemanticsTable& table, Function function) {
  table.AddPrepared<Op>([function](Op op) {
    return Elementwise(
        op,
        [function, mode = OperandMode(op)](Machine& machine,
                                           llvm::ArrayRef<Value> in) -> Value {
          return function(machine, mode, in);
        });
  });
}

using In = llvm::ArrayRef<Value>;

template <FloatOp kOp>
Value PartByPart(Machine& machine, const FloatMode& mode, In in) {
  return Value::Complex(
      ApplyFloat(machine, kOp, mode, Real(in[0]), Real(in[1])),
      ApplyFloat(machine, kOp, mode, Imaginary(in[0]), Imaginary(in[1])));
}

Value Negation(Machine& machine, const FloatMode& mode, In in) {
  return Value::Complex(
      ApplyFloat(machine, UnaryFloatOp::kNeg, mode, Real(in[0])),
      ApplyFloat(machine, UnaryFloatOp::kNeg, mode, Imaginary(in[0])));
}

Value Conjugate(Machine& machine, const FloatMode& mode, In in) {
  return Value::Complex(Real(in[0]), ApplyFloat(machine, UnaryFloatOp::kNeg,
                                                mode, Imaginary(in[0])));
}

template <FloatPredicate kEachPart, IntegerOp kBothParts>
Value Comparison(Machine& machine, const FloatMode& mode, In in) {
  return ApplyInteger(
      machine, kBothParts,
      CompareFloats(kEachPart, mode, Real(in[0]), Real(in[1])),
      CompareFloats(kEachPart, mode, Imaginary(in[0]), Imaginary(in[1])));
}

// The real part is the low half, as in memory.
Semantics ComplexBitcast(complex::BitcastOp op) {
  const bool from_complex =
      llvm::isa<mlir::ComplexType>(op.getOperand().getType());
  const bool to_complex = llvm::isa<mlir::ComplexType>(op.getType());
  if (llvm::isa<mlir::ShapedType>(op.getType())) return nullptr;
  return [from_complex, to_complex](Execution& execution) {
    const Value& operand = execution.operand(0);
    const Flags flags = Derived(operand.DeepFlags());
    const llvm::APInt bits =
        from_complex
            ? Imaginary(operand).ToInteger().concat(Real(operand).ToInteger())
            : operand.ToInteger();
    const unsigned half = bits.getBitWidth() / 2;
    execution.SetResult(
        to_complex ? Value::Complex(
                         Value::Integer(bits.extractBits(half, 0), flags),
                         Value::Integer(bits.extractBits(half, half), flags))
                   : Value::Integer(bits, flags));
  };
}

// How far a formula may move `number`, the host's view of `operand`.
double OperandError(const llvm::fltSemantics& format, const Value& operand,
                    HostComplex number) {
  if (operand.is_scalar()) return operand.flags() == 0 ? 0 : kUnbounded;
  // Formulas square their operands, and have cases of their own for zero.
  if (!IsModerate(format, std::abs(number))) return kUnbounded;
  return FloatErrorBound(Real(operand)) + FloatErrorBound(Imaginary(operand)) +
         (2 * RoundingError(format, std::abs(number)));
}

// The most by which `function` changes over the errors of the operands `in`.
double Variation(
    llvm::function_ref<HostComplex(HostComplex, HostComplex)> function,
    const llvm::fltSemantics& format, In in, HostComplex first,
    HostComplex last) {
  constexpr double kMostRelativeError = 1.0 / 64;
  const double first_error = OperandError(format, in.front(), first);
  const double last_error = OperandError(format, in.back(), last);
  const HostComplex center = function(first, last);
  if (first_error > kMostRelativeError * std::abs(first) ||
      last_error > kMostRelativeError * std::abs(last) ||
      !IsModerate(format, std::abs(center))) {
    return kUnbounded;
  }
  double most = 0;
  for (const HostComplex way : {HostComplex(1, 0), HostComplex(-1, 0),
                                HostComplex(0, 1), HostComplex(0, -1)}) {
    const double change =
        std::abs(function(first + (way * first_error), last) - center) +
        std::abs(function(first, last + (way * last_error)) - center);
    if (std::isnan(change)) return kUnbounded;
    most = std::max(most, change);
  }
  return most;
}

// An op that lowerings compute by one formula or another: `function` of the
// first and the last operand, in `double`, and tainted as inexact.
template <typename Op, typename Function>
void AddInexact(SemanticsTable& table, Function function) {
  AddComplexOp<Op>(
      table, [function](Machine& machine, const FloatMode& mode, In in) {
        llvm::SmallVector<Value, 4> parts;
        Flags flags = kInexact;
        const auto read = [&](const Value& number) {
          if (number.is_scalar()) {
            flags |= number.flags();
            return HostComplex(number.ToInteger().signedRoundToDouble());
          }
          llvm::append_range(parts, number.elements());
          return HostComplex(ToDouble(Real(number), *mode.format),
                             ToDouble(Imaginary(number), *mode.format));
        };
        const HostComplex first = read(in.front());
        const HostComplex last = read(in.back());
        const auto result = function(first, last);
        const double variation =
            machine.options().annotates
                ? Variation(function, *mode.format, in, first, last)
                : kUnbounded;
        const auto round = [&](double part) {
          return WithTolerance(
              FinishFloat(machine, mode, llvm::APFloat(part), parts, flags),
              *mode.format, std::abs(result), variation,
              Approximation::Form::kCancelling);
        };
        if constexpr (std::is_floating_point_v<decltype(result)>) {
          return round(result);
        } else {
          return Value::Complex(round(result.real()), round(result.imag()));
        }
      });
}

HostComplex Power(HostComplex base, HostComplex exponent) {
  return exponent == 0.0 ? 1.0 : std::pow(base, exponent);
}

HostComplex ArcTangent2(HostComplex y, HostComplex x) {
  const HostComplex i(0, 1);
  return -i * std::log((x + i * y) / std::sqrt(x * x + y * y));
}

void ComplexConstant(complex::ConstantOp op, Translator& translator) {
  translator.EmitLazyConstant([value = op.getValue()](Machine& machine) {
    return MakeConstant(machine, value);
  });
}

const RegisterSemantics kComplex([](SemanticsTable& table) {
  using Z = HostComplex;
  table.AddTranslated(ComplexConstant);
  table.AddPrepared(ComplexBitcast);
  AddComplexOp<complex::CreateOp>(table, [](Machine&, const FloatMode&, In in) {
    return Value::Complex(in[0], in[1]);
  });
  AddComplexOp<complex::ReOp>(
      table, [](Machine&, const FloatMode&, In in) { return Real(in[0]); });
  AddComplexOp<complex::ImOp>(table, [](Machine&, const FloatMode&, In in) {
    return Imaginary(in[0]);
  });
  AddComplexOp<complex::AddOp>(table, PartByPart<FloatOp::kAdd>);
  AddComplexOp<complex::SubOp>(table, PartByPart<FloatOp::kSub>);
  AddComplexOp<complex::NegOp>(table, Negation);
  AddComplexOp<complex::ConjOp>(table, Conjugate);
  AddComplexOp<complex::EqualOp>(
      table, Comparison<FloatPredicate::kOeq, IntegerOp::kAnd>);
  AddComplexOp<complex::NotEqualOp>(
      table, Comparison<FloatPredicate::kUne, IntegerOp::kOr>);
  AddInexact<complex::MulOp>(table, [](Z a, Z b) { return a * b; });
  AddInexact<complex::DivOp>(table, [](Z a, Z b) { return a / b; });
  AddInexact<complex::AbsOp>(table, [](Z z, Z) { return std::abs(z); });
  AddInexact<complex::AngleOp>(table, [](Z z, Z) { return std::arg(z); });
  AddInexact<complex::SignOp>(
      table, [](Z z, Z) { return z == 0.0 ? z : z / std::abs(z); });
  AddInexact<complex::SqrtOp>(table, [](Z z, Z) { return std::sqrt(z); });
  AddInexact<complex::RsqrtOp>(table,
                               [](Z z, Z) { return 1.0 / std::sqrt(z); });
  AddInexact<complex::ExpOp>(table, [](Z z, Z) { return std::exp(z); });
  AddInexact<complex::Expm1Op>(table, [](Z z, Z) { return std::exp(z) - 1.0; });
  AddInexact<complex::LogOp>(table, [](Z z, Z) { return std::log(z); });
  AddInexact<complex::Log1pOp>(table, [](Z z, Z) { return std::log(z + 1.0); });
  AddInexact<complex::SinOp>(table, [](Z z, Z) { return std::sin(z); });
  AddInexact<complex::CosOp>(table, [](Z z, Z) { return std::cos(z); });
  AddInexact<complex::TanOp>(table, [](Z z, Z) { return std::tan(z); });
  AddInexact<complex::TanhOp>(table, [](Z z, Z) { return std::tanh(z); });
  AddInexact<complex::PowOp>(table, Power);
  AddInexact<complex::PowiOp>(table, Power);
  AddInexact<complex::Atan2Op>(table, ArcTangent2);
});

}  // namespace
}  // namespace morph::interpreter
