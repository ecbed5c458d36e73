#include "source/interpreter/values/float_ops.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/error_bounds.h"
#include "source/interpreter/values/error_propagation.h"
#include "source/interpreter/values/open_operands.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

using llvm::APFloat;
using llvm::APInt;

constexpr llvm::RoundingMode kNearest = llvm::RoundingMode::NearestTiesToEven;

unsigned Width(const llvm::fltSemantics& format) {
  return APFloat::getSizeInBits(format);
}

// `APFloat` aborts on some arithmetic in formats that lack NaNs, infinities or
// zeros. All of them are tiny, so `double` computes their results exactly
// enough to round again.
bool IsTiny(const llvm::fltSemantics& format) { return Width(format) <= 8; }

APFloat Convert(APFloat number, const llvm::fltSemantics& to,
                llvm::RoundingMode rounding = kNearest) {
  bool loses_information = false;
  number.convert(to, rounding, &loses_information);
  return number;
}

APFloat Operand(const Value& value, const llvm::fltSemantics& format) {
  APFloat number = value.ToFloat(format);
  if (!IsTiny(format)) return number;
  if (number.isNaN()) return APFloat::getNaN(APFloat::IEEEdouble());
  return Convert(std::move(number), APFloat::IEEEdouble());
}

APFloat ChooseNan(Machine& machine, const llvm::fltSemantics& format,
                  llvm::ArrayRef<Value> operands) {
  if (IsTiny(format)) return APFloat::getNaN(format);
  NanPropagation policy = machine.options().nan_propagation;
  const bool is_random = policy == NanPropagation::kRandom;
  if (is_random) policy = static_cast<NanPropagation>(machine.Choose(4));
  APFloat nan = APFloat::getQNaN(
      format, /*Negative=*/policy == NanPropagation::kTargetSpecific);
  const Value* source = llvm::find_if(operands, [&](const Value& operand) {
    return operand.ToFloat(format).isNaN();
  });
  if (policy != NanPropagation::kPreferred && source != operands.end()) {
    nan = source->ToFloat(format);
    if (policy != NanPropagation::kUnchanged) nan = nan.makeQuiet();
  }
  if (is_random && machine.Choose(2) == 1) nan.changeSign();
  return nan;
}

// Targets disagree on what lies beyond the range of a format without
// infinities, and on how to round to one without a significand.
Value RoundToTiny(const FloatMode& mode, const APFloat& number, Flags flags) {
  const llvm::fltSemantics& format = *mode.format;
  const bool has_zero = APFloat::semanticsHasZero(format);
  const APFloat wide = Convert(number, APFloat::IEEEquad());
  const APFloat largest =
      Convert(APFloat::getLargest(format), APFloat::IEEEquad());
  if (!APFloat::semanticsHasInf(format) && llvm::abs(wide) > largest) {
    if (wide.isInfinity() && !APFloat::semanticsHasNaN(format)) {
      return Value::Poison(Width(format), flags);
    }
    flags |= kOpenChoice;
  }
  if (!has_zero && (wide.isZero() || wide.isNegative())) {
    return Value::Poison(Width(format), flags);
  }
  const APFloat result = Convert(number, format, mode.rounding);
  if (!has_zero &&
      (result.isNaN() || Convert(result, APFloat::IEEEquad()) != wide)) {
    flags |= kOpenChoice;
  }
  return Value::Float(result, flags);
}

// Changes only the sign bit, so the bits of a NaN stay as open as they were.
Value WithSign(const FloatMode& mode, const Value& value, bool negative,
               Flags flags) {
  flags |= InheritedFlags(mode, value) | value.flags();
  APFloat number = value.ToFloat(*mode.format);
  if (!APFloat::semanticsHasSignedRepr(*mode.format)) {
    return value.WithFlags(negative ? flags | kPoison : flags);
  }
  if (number.isNegative() != negative) number.changeSign();
  return Value::Float(number, flags);
}

Value MaxOrMinNumber(Machine& machine, bool is_max, const FloatMode& mode,
                     const Value& lhs, const Value& rhs) {
  const APFloat a = Operand(lhs, *mode.format);
  const APFloat b = Operand(rhs, *mode.format);
  Flags flags = 0;
  bool takes_rhs = a.isNaN() || (is_max ? b > a : b < a);
  if (a.isZero() && b.isZero() && a.isNegative() != b.isNegative()) {
    // Either zero: as a bound of 0, that is known of what follows from it too.
    flags = machine.options().annotates ? kInexact : kOpenChoice;
    takes_rhs = machine.Choose(2) == 1;
  }
  // IEEE 754 lets a signalling NaN win; MLIR does not say.
  if (a.isSignaling() || b.isSignaling()) flags = kOpenChoice;
  return FinishFloat(machine, mode, takes_rhs ? b : a, {lhs, rhs}, flags);
}

// Correctly rounded, from the integer square root of the scaled significand.
// That root must be within the range of the format, as in those of 32 bits and
// up.
APFloat SquareRoot(const APFloat& number, llvm::RoundingMode rounding) {
  const llvm::fltSemantics& format = number.getSemantics();
  if (number.isNaN() || (number.isNegative() && !number.isZero())) {
    return APFloat::getNaN(format);
  }
  if (!number.isFiniteNonZero()) return number;
  const int precision = static_cast<int>(APFloat::semanticsPrecision(format));
  int exponent = 0;
  const APFloat fraction =
      llvm::frexp(Convert(number, APFloat::IEEEquad()), exponent, kNearest);
  const int shift = (2 * precision) + 8 + (exponent & 1);
  llvm::APSInt scaled(shift + 4, /*isUnsigned=*/true);
  bool is_exact = false;
  llvm::scalbn(fraction, shift, kNearest)
      .convertToInteger(scaled, kNearest, &is_exact);
  const APInt& square = scaled;
  APInt root = square.sqrt();
  if ((root * root).ugt(square)) --root;
  // The lowest bit is far below the precision, and says that more would follow.
  if (root * root != square) root.setBit(0);
  APFloat result(format);
  result.convertFromAPInt(root, /*IsSigned=*/false, rounding);
  return llvm::scalbn(result, (exponent - shift) / 2, kNearest);
}

}  // namespace

FloatMode FloatMode::Of(mlir::Type type, mlir::Operation* op) {
  using mlir::arith::FastMathFlags;
  FloatMode mode = {.format = FloatFormat(type)};
  auto flagged =
      llvm::dyn_cast_if_present<mlir::arith::ArithFastMathInterface>(op);
  if (!flagged || !flagged.getFastMathFlagsAttr()) return mode;
  const FastMathFlags flags = flagged.getFastMathFlagsAttr().getValue();
  mode.fast_math = {
      .no_nans = bitEnumContainsAny(flags, FastMathFlags::nnan),
      .no_infinities = bitEnumContainsAny(flags, FastMathFlags::ninf),
      .inexact = bitEnumContainsAny(
          flags, ~(FastMathFlags::nnan | FastMathFlags::ninf)),
      .regroups = bitEnumContainsAny(
          flags, FastMathFlags::reassoc | FastMathFlags::arcp),
      .approximates = bitEnumContainsAny(flags, FastMathFlags::afn)};
  return mode;
}

double ToDouble(const Value& value, const llvm::fltSemantics& format) {
  if (&format == &APFloat::IEEEdouble())
    return std::bit_cast<double>(value.bits());
  if (&format == &APFloat::IEEEsingle()) {
    return std::bit_cast<float>(static_cast<uint32_t>(value.bits()));
  }
  return Convert(Operand(value, format), APFloat::IEEEdouble())
      .convertToDouble();
}

Flags InheritedFlags(const FloatMode& mode, llvm::ArrayRef<Value> operands) {
  const FastMath& fast_math = mode.fast_math;
  Flags flags = fast_math.inexact ? kInexact : 0;
  for (const Value& operand : operands) {
    Flags own = operand.flags();
    if ((own & kOpenNanBits) != 0 || fast_math.no_nans ||
        fast_math.no_infinities) {
      const APFloat number = operand.ToFloat(*mode.format);
      if (number.isNaN()) own &= ~kOpenNanBits;
      if ((fast_math.no_nans && number.isNaN()) ||
          (fast_math.no_infinities && number.isInfinity())) {
        own |= kPoison;
      }
    }
    flags |= own;
  }
  return flags;
}

Value FinishFloat(Machine& machine, const FloatMode& mode,
                  const APFloat& result, llvm::ArrayRef<Value> operands,
                  Flags flags) {
  const llvm::fltSemantics& format = *mode.format;
  flags |= InheritedFlags(mode, operands);
  if (result.isNaN()) {
    if (mode.fast_math.no_nans || !APFloat::semanticsHasNaN(format)) {
      return Value::Poison(Width(format), flags);
    }
    return Value::Float(ChooseNan(machine, format, operands),
                        flags | kOpenNanBits);
  }
  const Value rounded =
      IsTiny(format)
          ? RoundToTiny(mode, result, flags)
          : Value::Float(&result.getSemantics() == &format
                             ? result
                             : Convert(result, format, mode.rounding),
                         flags);
  return mode.fast_math.no_infinities && rounded.ToFloat(format).isInfinity()
             ? rounded.WithFlags(kPoison)
             : rounded;
}

namespace {

Value Compute(Machine& machine, FloatOp op, const FloatMode& mode,
              const Value& lhs, const Value& rhs) {
  APFloat result = Operand(lhs, *mode.format);
  const APFloat other = Operand(rhs, *mode.format);
  switch (op) {
    case FloatOp::kAdd:
      result.add(other, mode.rounding);
      break;
    case FloatOp::kSub:
      result.subtract(other, mode.rounding);
      break;
    case FloatOp::kMul:
      result.multiply(other, mode.rounding);
      break;
    case FloatOp::kDiv:
      result.divide(other, mode.rounding);
      break;
    case FloatOp::kRem:
      // `mod` subtracts once for each binary digit of the quotient.
      if (result.isFiniteNonZero() && other.isFiniteNonZero()) {
        machine.Charge(8 *
                       std::max(0, llvm::ilogb(result) - llvm::ilogb(other)));
      }
      result.mod(other);
      break;
    case FloatOp::kMaximum:
      result = llvm::maximum(result, other);
      break;
    case FloatOp::kMinimum:
      result = llvm::minimum(result, other);
      break;
    case FloatOp::kMaxNum:
    case FloatOp::kMinNum:
      return MaxOrMinNumber(machine, op == FloatOp::kMaxNum, mode, lhs, rhs);
    case FloatOp::kCopySign:
      return WithSign(mode, lhs, rhs.ToFloat(*mode.format).isNegative(),
                      InheritedFlags(mode, rhs) | Bitcast(rhs).flags());
  }
  return FinishFloat(machine, mode, result, {lhs, rhs});
}

Value Compute(Machine& machine, UnaryFloatOp op, const FloatMode& mode,
              const Value& operand) {
  APFloat result = Operand(operand, *mode.format);
  switch (op) {
    case UnaryFloatOp::kNeg:
      return WithSign(mode, operand,
                      !operand.ToFloat(*mode.format).isNegative(), 0);
    case UnaryFloatOp::kAbs:
      return WithSign(mode, operand, false, 0);
    case UnaryFloatOp::kSqrt:
      // Rounding a `double` root again to a narrower format gives the same.
      result = Width(*mode.format) <= 64 && mode.rounding == kNearest
                   ? APFloat(std::sqrt(ToDouble(operand, *mode.format)))
                   : SquareRoot(Width(*mode.format) < 32
                                    ? Convert(result, APFloat::IEEEdouble())
                                    : result,
                                mode.rounding);
      break;
    case UnaryFloatOp::kCeil:
      result.roundToIntegral(llvm::RoundingMode::TowardPositive);
      break;
    case UnaryFloatOp::kFloor:
      result.roundToIntegral(llvm::RoundingMode::TowardNegative);
      break;
    case UnaryFloatOp::kTrunc:
      result.roundToIntegral(llvm::RoundingMode::TowardZero);
      break;
    case UnaryFloatOp::kRound:
      result.roundToIntegral(llvm::RoundingMode::NearestTiesToAway);
      break;
    case UnaryFloatOp::kRoundEven:
      result.roundToIntegral(kNearest);
      break;
  }
  return FinishFloat(machine, mode, result, operand);
}

}  // namespace

Value ApplyFloat(Machine& machine, FloatOp op, const FloatMode& mode,
                 const Value& lhs, const Value& rhs) {
  const auto compute = [&](const Value& a, const Value& b) {
    return Compute(machine, op, mode, a, b);
  };
  Value result = compute(lhs, rhs);
  if (!machine.options().annotates || result.taints() == 0) return result;
  return WithAlternatives(machine, lhs, rhs,
                          BoundFloatOp(op, mode, lhs, rhs, result), compute);
}

Value ApplyFloat(Machine& machine, UnaryFloatOp op, const FloatMode& mode,
                 const Value& operand) {
  const Value result = Compute(machine, op, mode, operand);
  return machine.options().annotates ? BoundFloatOp(op, mode, operand, result)
                                     : result;
}

Value ApplyInAnyOrder(Machine& machine, FloatOp op, FloatMode mode,
                      const Value& accumulated, const Value& next) {
  mode.fast_math.inexact = mode.fast_math.regroups = true;
  return ApplyFloat(machine, op, mode, accumulated, next);
}

Value FusedMultiplyAdd(Machine& machine, const FloatMode& mode, const Value& a,
                       const Value& b, const Value& c) {
  APFloat result = Operand(a, *mode.format);
  result.fusedMultiplyAdd(Operand(b, *mode.format), Operand(c, *mode.format),
                          mode.rounding);
  const Value fused = FinishFloat(machine, mode, result, {a, b, c});
  return machine.options().annotates ? BoundMultiplyAdd(mode, a, b, c, fused)
                                     : fused;
}

Value MultiplyAdd(Machine& machine, const FloatMode& mode, const Value& a,
                  const Value& b, const Value& c) {
  const Value fused = FusedMultiplyAdd(machine, mode, a, b, c);
  const Value split =
      ApplyFloat(machine, FloatOp::kAdd, mode,
                 ApplyFloat(machine, FloatOp::kMul, mode, a, b), c);
  const bool agree = fused.ToInteger() == split.ToInteger() &&
                     fused.is_poison() == split.is_poison();
  const Value result = (machine.options().fuse_multiply_add ? fused : split)
                           .WithFlags(agree ? 0 : kInexact);
  return machine.options().annotates ? BoundMultiplyAdd(mode, a, b, c, result)
                                     : result;
}

Value CompareFloats(FloatPredicate predicate, const FloatMode& mode,
                    const Value& lhs, const Value& rhs) {
  // For each predicate, the set of `APFloat::cmpResult`s that satisfy it.
  constexpr uint8_t kLess = 1 << APFloat::cmpLessThan;
  constexpr uint8_t kEqual = 1 << APFloat::cmpEqual;
  constexpr uint8_t kGreater = 1 << APFloat::cmpGreaterThan;
  constexpr uint8_t kNan = 1 << APFloat::cmpUnordered;
  constexpr uint8_t kSatisfiedBy[] = {0,
                                      kEqual,
                                      kGreater,
                                      kGreater | kEqual,
                                      kLess,
                                      kLess | kEqual,
                                      kLess | kGreater,
                                      kLess | kEqual | kGreater,
                                      kNan | kEqual,
                                      kNan | kGreater,
                                      kNan | kGreater | kEqual,
                                      kNan | kLess,
                                      kNan | kLess | kEqual,
                                      kNan | kLess | kGreater,
                                      kNan,
                                      kNan | kLess | kEqual | kGreater};
  const APFloat::cmpResult order =
      Operand(lhs, *mode.format).compare(Operand(rhs, *mode.format));
  const Value result = Value::Bool(
      ((kSatisfiedBy[static_cast<int>(predicate)] >> order) & 1) != 0,
      InheritedFlags(mode, {lhs, rhs}));
  return BoundFloatComparison(predicate, mode, lhs, rhs, result);
}

Value ConvertFloat(Machine& machine, const llvm::fltSemantics& from,
                   const FloatMode& mode, const Value& value) {
  const APFloat number = Operand(value, from);
  const Flags flags = InheritedFlags({&from, mode.fast_math}, value);
  if (number.isNaN() && !IsTiny(*mode.format)) {
    return FinishFloat(machine, mode, number,
                       Value::Float(Convert(number, *mode.format)), flags);
  }
  const Value result = FinishFloat(machine, mode, number, {}, flags);
  return machine.options().annotates
             ? BoundConversion(FloatErrorBound(value), *mode.format, result)
             : result;
}

Value IntegerToFloat(Machine& machine, const FloatMode& mode,
                     const Value& value, Signedness signedness) {
  APFloat result(IsTiny(*mode.format) ? APFloat::IEEEquad() : *mode.format);
  result.convertFromAPInt(value.ToInteger(), signedness == Signedness::kSigned,
                          mode.rounding);
  return BoundConversion(
      ErrorBoundAs(signedness, value), *mode.format,
      FinishFloat(machine, mode, result, {}, Bitcast(value).flags()));
}

Value FloatToInteger(const llvm::fltSemantics& from, const Value& value,
                     unsigned width, Signedness signedness) {
  llvm::APSInt result(width, signedness == Signedness::kUnsigned);
  bool is_exact = false;
  const APFloat::opStatus status =
      Operand(value, from)
          .convertToInteger(result, llvm::RoundingMode::TowardZero, &is_exact);
  const Flags flags = InheritedFlags({&from}, value);
  return status == APFloat::opInvalidOp
             ? Value::Poison(width, flags)
             : BoundFloatToInteger(from, value, signedness,
                                   Value::Integer(result, flags));
}

Value Bitcast(const Value& value) {
  return value.WithFlags(Derived(value.flags()));
}

}  // namespace morph::interpreter
