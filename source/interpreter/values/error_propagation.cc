#include "source/interpreter/values/error_propagation.h"

#include <algorithm>
#include <cmath>

#include "source/interpreter/values/error_bounds.h"

namespace morph::interpreter {
namespace {

// All numbers within `radius` of `center`.
struct Ball {
  static Ball OfFloat(const Value& value, const llvm::fltSemantics& format) {
    // A `double` does not tell wider floats apart.
    return {ToDouble(value, format),
            value.width() > 64 ? kUnbounded : FloatErrorBound(value)};
  }
  static Ball OfInteger(const Value& value) {
    return {static_cast<double>(value.signed_bits()),
            value.width() > 64 ? kUnbounded : IntegerErrorBound(value)};
  }

  double size() const { return std::abs(center); }
  double low() const { return center - radius; }
  double high() const { return center + radius; }
  bool is_bounded() const { return radius < kUnbounded; }
  bool has_one_sign() const { return radius < size(); }
  bool IsApartFrom(const Ball& other) const {
    return std::abs(center - other.center) > radius + other.radius;
  }

  double center;
  double radius;
};

double ProductError(const Ball& a, const Ball& b) {
  return (a.size() * b.radius) + (b.size() * a.radius) + (a.radius * b.radius);
}

// What adding the terms of `a` and `b` in another order adds to the error.
double RegroupedSumError(const llvm::fltSemantics& format, const Ball& a,
                         const Ball& b) {
  // Terms that cancel in this order may pile up in another.
  constexpr double kHeadroom = 16;
  if (kHeadroom * (a.size() + b.size()) > LargestNumber(format)) {
    return kUnbounded;
  }
  // The smaller operand may be a sum whose terms the larger one would round
  // one by one. Its relative error tells how many they are.
  const Ball& small = a.size() < b.size() ? a : b;
  const Ball& large = a.size() < b.size() ? b : a;
  const double absorbed =
      small.center == 0
          ? 0
          : std::min(small.size(), small.radius / small.size() * large.size());
  return RoundingError(format, a.size() + b.size()) + absorbed;
}

Value BoundExtreme(bool is_max, const FloatMode& mode, const Ball& a,
                   const Ball& b, const Value& result) {
  if (!a.IsApartFrom(b)) {
    return WithFloatErrorBound(result, *mode.format,
                               std::max(a.radius, b.radius));
  }
  const Ball& winner = (a.center > b.center) == is_max ? a : b;
  return winner.radius == 0 && !mode.fast_math.inexact
             ? WithoutError(result)
             : WithFloatErrorBound(result, *mode.format, winner.radius);
}

Value BoundRounding(UnaryFloatOp op, const FloatMode& mode, const Ball& x,
                    const Value& result) {
  // The result steps at whole numbers, or halfway between them.
  const double shift =
      op == UnaryFloatOp::kRound || op == UnaryFloatOp::kRoundEven ? 0.5 : 0;
  if (std::ceil(x.low() + shift) <= x.high() + shift) {
    return WithFloatErrorBound(result, *mode.format, x.radius + 1);
  }
  // Only the sign of a zero may differ.
  return x.has_one_sign() && !mode.fast_math.inexact
             ? WithoutError(result)
             : WithFloatErrorBound(result, *mode.format, 0);
}

// `error` is that of the result before it is rounded.
Value Rounded(const llvm::fltSemantics& format, const Value& result,
              double error) {
  return WithFloatErrorBound(
      result, format,
      error +
          RoundingError(format, std::abs(ToDouble(result, format)) + error));
}

}  // namespace

Value BoundFloatOp(FloatOp op, const FloatMode& mode, const Value& lhs,
                   const Value& rhs, const Value& result) {
  if (result.flags() != kInexact) return result;
  const llvm::fltSemantics& format = *mode.format;
  const Ball a = Ball::OfFloat(lhs, format);
  const Ball b = Ball::OfFloat(rhs, format);
  if (!a.is_bounded() || !b.is_bounded()) return result;
  const double size = std::abs(ToDouble(result, format));
  const bool regroups = mode.fast_math.regroups;
  if (regroups && (op == FloatOp::kMul || op == FloatOp::kDiv) &&
      !(IsModerate(format, a.center) && IsModerate(format, b.center) &&
        IsModerate(format, size))) {
    // In another order, the factors may overflow or underflow.
    return result;
  }
  switch (op) {
    case FloatOp::kAdd:
    case FloatOp::kSub:
      return Rounded(format, result,
                     a.radius + b.radius +
                         (regroups ? RegroupedSumError(format, a, b) : 0));
    case FloatOp::kMul:
      return Rounded(format, result, ProductError(a, b));
    case FloatOp::kDiv:
      if (!b.has_one_sign()) return result;
      return Rounded(format, result,
                     (a.radius + (size * b.radius)) / (b.size() - b.radius));
    case FloatOp::kRem:
      // Wherever the quotient steps, the remainder stays below the divisor.
      if (!b.has_one_sign() || mode.fast_math.inexact) return result;
      return Rounded(format, result, size + b.size() + b.radius);
    case FloatOp::kMaximum:
    case FloatOp::kMaxNum:
      return BoundExtreme(/*is_max=*/true, mode, a, b, result);
    case FloatOp::kMinimum:
    case FloatOp::kMinNum:
      return BoundExtreme(/*is_max=*/false, mode, a, b, result);
    case FloatOp::kCopySign:
      return WithFloatErrorBound(
          result, format, a.radius + (b.has_one_sign() ? 0 : 2 * a.size()));
  }
  llvm_unreachable("unknown float op");
}

Value BoundFloatOp(UnaryFloatOp op, const FloatMode& mode, const Value& operand,
                   const Value& result) {
  if (result.flags() != kInexact) return result;
  const llvm::fltSemantics& format = *mode.format;
  const Ball x = Ball::OfFloat(operand, format);
  if (!x.is_bounded()) return result;
  if (op == UnaryFloatOp::kNeg || op == UnaryFloatOp::kAbs) {
    return WithFloatErrorBound(result, format, x.radius);
  }
  if (op != UnaryFloatOp::kSqrt) return BoundRounding(op, mode, x, result);
  if (x.low() <= 0) return result;
  const double root = std::sqrt(x.center);
  return Rounded(
      format, result,
      (x.radius / root) +
          (mode.fast_math.approximates ? RelativeTolerance(format) * root : 0));
}

Value BoundMultiplyAdd(const FloatMode& mode, const Value& a, const Value& b,
                       const Value& c, const Value& result) {
  if (result.flags() != kInexact) return result;
  const llvm::fltSemantics& format = *mode.format;
  const Ball x = Ball::OfFloat(a, format);
  const Ball y = Ball::OfFloat(b, format);
  const Ball addend = Ball::OfFloat(c, format);
  Ball product = {x.center * y.center, ProductError(x, y)};
  product.radius += RoundingError(format, product.size() + product.radius);
  if (product.size() + product.radius > LargestNumber(format)) return result;
  return Rounded(
      format, result,
      product.radius + addend.radius +
          (mode.fast_math.regroups ? RegroupedSumError(format, product, addend)
                                   : 0));
}

Value BoundFloatComparison(FloatPredicate predicate, const FloatMode& mode,
                           const Value& lhs, const Value& rhs,
                           const Value& result) {
  if (result.flags() != kInexact) return result;
  const Ball a = Ball::OfFloat(lhs, *mode.format);
  const Ball b = Ball::OfFloat(rhs, *mode.format);
  const bool asks_for_nans =
      predicate == FloatPredicate::kOrd || predicate == FloatPredicate::kUno;
  const bool is_certain = a.IsApartFrom(b) || a.radius + b.radius == 0 ||
                          (asks_for_nans && a.is_bounded() && b.is_bounded());
  return is_certain ? WithoutError(result) : result;
}

Value BoundFloatToInteger(const llvm::fltSemantics& from, const Value& operand,
                          Signedness signedness, const Value& result) {
  if (result.flags() != kInexact) return result;
  const Ball x = Ball::OfFloat(operand, from);
  if (std::trunc(x.low()) == std::trunc(x.high())) return WithoutError(result);
  if (signedness == Signedness::kUnsigned &&
      (x.low() <= -1 || result.signed_bits() < 0)) {
    return result;
  }
  return WithIntegerErrorBound(result, std::ceil(x.radius));
}

Value BoundConversion(double operand_bound, const llvm::fltSemantics& format,
                      const Value& result) {
  if (result.flags() != kInexact) return result;
  return Rounded(format, result, operand_bound);
}

Value BoundIntegerOp(IntegerOp op, const Value& lhs, const Value& rhs,
                     const Value& result) {
  if (result.flags() != kInexact) return result;
  const Ball a = Ball::OfInteger(lhs);
  const Ball b = Ball::OfInteger(rhs);
  if (op == IntegerOp::kAdd || op == IntegerOp::kSub) {
    // A result that wrapped may have had operands at the edge of their type.
    const double exact =
        op == IntegerOp::kAdd ? a.center + b.center : a.center - b.center;
    if (exact != Ball::OfInteger(result).center) return result;
    return WithIntegerErrorBound(result, a.radius + b.radius);
  }
  if (op == IntegerOp::kMul &&
      a.center * b.center == Ball::OfInteger(result).center) {
    return WithIntegerErrorBound(result, ProductError(a, b));
  }
  return result;
}

Value BoundIntegerComparison(IntegerPredicate predicate, const Value& lhs,
                             const Value& rhs, const Value& result) {
  if (result.flags() != kInexact) return result;
  const Ball a = Ball::OfInteger(lhs);
  const Ball b = Ball::OfInteger(rhs);
  const bool reads_as_signed =
      predicate < IntegerPredicate::kUlt || (a.low() >= 0 && b.low() >= 0);
  return reads_as_signed && a.IsApartFrom(b) ? WithoutError(result) : result;
}

double ErrorBoundAs(Signedness signedness, const Value& integer) {
  const Ball x = Ball::OfInteger(integer);
  return signedness == Signedness::kSigned || x.low() >= 0 ? x.radius
                                                           : kUnbounded;
}

}  // namespace morph::interpreter
