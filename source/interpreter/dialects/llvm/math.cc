// The math intrinsics, and the functions of libm, which mostly mean the same.
// `errno` is not modelled.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/STLExtras.h"
#include "source/interpreter/dialects/common/approximations.h"
#include "source/interpreter/dialects/llvm/float_environment.h"
#include "source/interpreter/dialects/llvm/intrinsics.h"
#include "source/interpreter/dialects/llvm/library.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

using llvm::APFloat;
using Scalars = llvm::ArrayRef<Value>;

// `mode` describes the first operand, and `width` is that of the result.
using MathFunction = std::function<Value(Machine&, const FloatMode& mode,
                                         unsigned width, Scalars)>;

// Whether the floats of a library call have one type, and the rest are
// integers, as an intrinsic's `signature` says.
bool FitsMathSignature(llvm::StringRef signature, mlir::Operation* call,
                       mlir::ValueRange arguments) {
  const auto fits = [&](char letter, mlir::Type type) {
    return letter == 'F' ? llvm::isa<mlir::FloatType>(type) &&
                               type == arguments.front().getType()
                         : type.isInteger();
  };
  return llvm::equal(signature.drop_front(2), arguments.getTypes(), fits) &&
         llvm::equal(signature.take_front(), call->getResultTypes(), fits);
}

// Under C's names for `double`, `float` and `long double`.
void AddLibm(SemanticsTable& table, llvm::StringRef name,
             llvm::StringRef signature, const MathFunction& function) {
  for (const char* suffix : {"", "f", "l"}) {
    const std::string full_name = name.str() + suffix;
    table.AddFunction(
        full_name, [=](Execution& execution, mlir::ValueRange arguments) {
          Machine& machine = execution.machine();
          if (!FitsMathSignature(signature, execution.op(), arguments)) {
            machine.Unsupported("@" + full_name + " with this signature");
            return;
          }
          auto& environment = machine.State<FloatEnvironment>();
          environment.maybe_raised = kAllFloatExceptions;
          const FloatMode mode = {
              .format = FloatFormat(arguments.front().getType()),
              .rounding = environment.rounding};
          execution.SetResult(function(
              machine, mode, ScalarWidth(execution.op()->getResultTypes()[0]),
              execution.GetAll(arguments)));
        });
  }
}

// Either name may be empty.
void AddMath(SemanticsTable& table, llvm::StringRef intrinsic,
             llvm::StringRef libm, llvm::StringRef signature,
             const MathFunction& function) {
  if (!libm.empty()) AddLibm(table, libm, signature, function);
  if (intrinsic.empty()) return;
  const bool only_moves_bits = intrinsic == "fabs" || intrinsic == "copysign";
  AddIntrinsic(table, intrinsic, signature, [=](const IntrinsicCall& call) {
    if (!only_moves_bits) EmitDefaultEnvironmentCheck(call.translator);
    return Elementwise(
        call.op, [function, width = call.result->lane().width,
                  mode = ModeOf(call.op->getOperand(0).getType(), call.op)](
                     Machine& machine, Scalars in) {
          return function(machine, mode, width, in);
        });
  });
}

MathFunction Unary(UnaryFloatOp op) {
  return [op](Machine& machine, const FloatMode& mode, unsigned, Scalars in) {
    return ApplyFloat(machine, op, mode, in[0]);
  };
}

MathFunction Binary(FloatOp op) {
  return [op](Machine& machine, const FloatMode& mode, unsigned, Scalars in) {
    return ApplyFloat(machine, op, mode, in[0], in[1]);
  };
}

MathFunction Ternary(decltype(&MultiplyAdd) function) {
  return [=](Machine& machine, const FloatMode& mode, unsigned, Scalars in) {
    return function(machine, mode, in[0], in[1], in[2]);
  };
}

template <APFloat (*kChoose)(const APFloat&, const APFloat&)>
Value ChooseNumber(Machine& machine, const FloatMode& mode, unsigned /*width*/,
                   Scalars in) {
  return FinishFloat(
      machine, mode,
      kChoose(in[0].ToFloat(*mode.format), in[1].ToFloat(*mode.format)), in);
}

Value RoundByMode(Machine& machine, const FloatMode& mode, unsigned /*width*/,
                  Scalars in) {
  APFloat number = in[0].ToFloat(*mode.format);
  number.roundToIntegral(mode.rounding);
  return FinishFloat(machine, mode, number, in);
}

// Out of range, the result is unspecified, but not poison.
MathFunction ToNearestInteger(const MathFunction& round) {
  return
      [=](Machine& machine, const FloatMode& mode, unsigned width, Scalars in) {
        const Value rounded = round(machine, mode, width, in);
        const Value result =
            FloatToInteger(*mode.format, rounded, width, Signedness::kSigned);
        return result.is_poison() && !rounded.is_poison()
                   ? Value::Integer(machine.RandomBits(width), kOpenChoice)
                   : result;
      };
}

template <bool kUnsigned>
Value ToIntegerSaturating(Machine& /*machine*/, const FloatMode& mode,
                          unsigned width, Scalars in) {
  llvm::APSInt result(width, kUnsigned);
  bool is_exact = false;
  in[0]
      .ToFloat(*mode.format)
      .convertToInteger(result, llvm::RoundingMode::TowardZero, &is_exact);
  return Value::Integer(result, InheritedFlags(mode, in));
}

Value ScaleByPowerOfTwo(Machine& machine, const FloatMode& mode,
                        unsigned /*width*/, Scalars in) {
  // Beyond the range of every format.
  constexpr unsigned kExponentWidth = 24;
  const llvm::APInt given = in[1].ToInteger();
  const int64_t exponent = given.sext(given.getBitWidth() + kExponentWidth)
                               .truncSSat(kExponentWidth)
                               .getSExtValue();
  return FinishFloat(machine, mode,
                     llvm::scalbn(in[0].ToFloat(*mode.format),
                                  static_cast<int>(exponent), mode.rounding),
                     in[0], Derived(in[1].flags()));
}

Value Canonical(Machine& machine, const FloatMode& mode, unsigned /*width*/,
                Scalars in) {
  return FinishFloat(machine, mode, in[0].ToFloat(*mode.format), in);
}

// For an intrinsic that splits a float in two.
std::optional<FloatMode> PairMode(const IntrinsicCall& call) {
  if (call.result->kind != TypeLayout::Kind::kStruct ||
      call.result->count != 2 || !call.result->member(1).lane().is_leaf()) {
    return std::nullopt;
  }
  return ModeOf(call.op->getOperand(0).getType(), call.op);
}

Semantics PrepareFractionAndExponent(const IntrinsicCall& call) {
  const std::optional<FloatMode> found = PairMode(call);
  if (!found) return nullptr;
  const FloatMode mode = *found;
  return LanewisePair(
      call.op,
      [mode](Machine& machine, Scalars in) {
        int exponent = 0;
        return FinishFloat(
            machine, mode,
            llvm::frexp(in[0].ToFloat(*mode.format), exponent, mode.rounding),
            in);
      },
      [mode, width = call.result->member(1).lane().width](Machine&,
                                                          Scalars in) {
        const APFloat number = in[0].ToFloat(*mode.format);
        int exponent = 0;
        if (number.isFinite())
          (void)llvm::frexp(number, exponent, mode.rounding);
        return ResizeInteger(
            Value::Index(exponent, InheritedFlags(mode, in) |
                                       (number.isFinite() ? 0 : kOpenChoice)),
            width, Signedness::kSigned);
      });
}

Semantics PrepareSineAndCosine(const IntrinsicCall& call) {
  const std::optional<FloatMode> mode = PairMode(call);
  if (!mode) return nullptr;
  return LanewisePair(call.op, ApproximationOf("sin").In(*mode),
                      ApproximationOf("cos").In(*mode));
}

Semantics PrepareFractionAndInteger(const IntrinsicCall& call) {
  const std::optional<FloatMode> found = PairMode(call);
  if (!found) return nullptr;
  const auto whole = [mode = *found](Machine& machine, Scalars in) {
    return ApplyFloat(machine, UnaryFloatOp::kTrunc, mode, in[0]);
  };
  const auto fraction = [mode = *found](Machine& machine, Scalars in) {
    const APFloat number = in[0].ToFloat(*mode.format);
    APFloat rest = number;
    rest.roundToIntegral(llvm::RoundingMode::TowardZero);
    rest = number.isInfinity() ? APFloat::getZero(*mode.format) : number - rest;
    return FinishFloat(machine, mode, APFloat::copySign(rest, number), in);
  };
  return LanewisePair(call.op, fraction, whole);
}

Semantics PrepareClassTest(const IntrinsicCall& call) {
  const std::optional<uint64_t> classes = call.Immediate("bit", 1);
  if (!classes) return nullptr;
  // Only a test that tells the two kinds of NaN apart sees their bits.
  const uint64_t nans = *classes & llvm::fcNan;
  const bool sees_bits = nans != 0 && nans != llvm::fcNan;
  return Elementwise(
      call.op, [=, mode = ModeOf(call.op->getOperand(0).getType(), call.op)](
                   Machine&, Scalars in) {
        return Value::Bool(
            (in[0].ToFloat(*mode.format).classify() & *classes) != 0,
            sees_bits ? Derived(in[0].flags()) : InheritedFlags(mode, in[0]));
      });
}

void AddApproximations(SemanticsTable& table) {
  for (const Approximation& function : Approximations()) {
    AddMath(table, function.name, function.name,
            function.arity == 1 ? "F=F" : "F=FF",
            [&function](Machine& machine, const FloatMode& mode, unsigned,
                        Scalars in) { return function.In(mode)(machine, in); });
  }
  AddMath(table, "powi", "", "F=Fi",
          [](Machine& machine, const FloatMode& mode, unsigned, Scalars in) {
            return PowerOfInteger(mode)(machine, in);
          });
  AddIntrinsic(table, "sincos", "a=F", PrepareSineAndCosine);
}

void AbsoluteInteger(Execution& execution, Scalars in) {
  if (in[0].ToInteger().isMinSignedValue()) {
    execution.Undefined(UndefinedKind::kInvalidOperand,
                        "the smallest integer has no absolute value");
    return;
  }
  ReturnInteger(execution, std::abs(in[0].signed_bits()));
}

const RegisterSemantics kLlvmMath([](SemanticsTable& table) {
  using enum UnaryFloatOp;
  AddApproximations(table);
  AddMath(table, "fabs", "fabs", "F=F", Unary(kAbs));
  AddMath(table, "sqrt", "sqrt", "F=F", Unary(kSqrt));
  AddMath(table, "ceil", "ceil", "F=F", Unary(kCeil));
  AddMath(table, "floor", "floor", "F=F", Unary(kFloor));
  AddMath(table, "trunc", "trunc", "F=F", Unary(kTrunc));
  AddMath(table, "round", "round", "F=F", Unary(kRound));
  AddMath(table, "roundeven", "roundeven", "F=F", Unary(kRoundEven));
  AddMath(table, "rint", "rint", "F=F", RoundByMode);
  AddMath(table, "nearbyint", "nearbyint", "F=F", RoundByMode);
  AddMath(table, "canonicalize", "", "F=F", Canonical);
  AddMath(table, "copysign", "copysign", "F=FF", Binary(FloatOp::kCopySign));
  AddMath(table, "", "fmod", "F=FF", Binary(FloatOp::kRem));
  AddMath(table, "maxnum", "fmax", "F=FF", Binary(FloatOp::kMaxNum));
  AddMath(table, "minnum", "fmin", "F=FF", Binary(FloatOp::kMinNum));
  AddMath(table, "maximum", "", "F=FF", Binary(FloatOp::kMaximum));
  AddMath(table, "minimum", "", "F=FF", Binary(FloatOp::kMinimum));
  AddMath(table, "maximumnum", "", "F=FF", ChooseNumber<llvm::maximumnum>);
  AddMath(table, "minimumnum", "", "F=FF", ChooseNumber<llvm::minimumnum>);
  AddMath(table, "fma", "fma", "F=FFF", Ternary(FusedMultiplyAdd));
  AddMath(table, "fmuladd", "", "F=FFF", Ternary(MultiplyAdd));
  AddMath(table, "ldexp", "ldexp", "F=Fa", ScaleByPowerOfTwo);
  for (const char* name : {"lround", "llround"}) {
    AddMath(table, name, name, "j=F", ToNearestInteger(Unary(kRound)));
  }
  for (const char* name : {"lrint", "llrint"}) {
    AddMath(table, name, name, "j=F", ToNearestInteger(RoundByMode));
  }
  AddMath(table, "fptosi.sat", "", "j=F", ToIntegerSaturating<false>);
  AddMath(table, "fptoui.sat", "", "j=F", ToIntegerSaturating<true>);
  AddIntrinsic(table, "frexp", "a=F", PrepareFractionAndExponent);
  AddIntrinsic(table, "modf", "a=F", PrepareFractionAndInteger);
  AddIntrinsic(table, "is.fpclass", "j=F|i", PrepareClassTest);
  for (const char* name : {"abs", "labs", "llabs"}) {
    AddLibraryFunction(table, name, "i", AbsoluteInteger);
  }
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
