#include "source/interpreter/values/error_bounds.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter {
namespace {

using llvm::APFloat;

// An annotation is the high half of a `double`, rounded up. Its sign bit marks
// the bound of an integer, since memory can give the same bits another type.
constexpr uint32_t kOfInteger = uint32_t{1} << 31;

uint32_t Encode(double bound) {
  return (std::bit_cast<uint64_t>(std::abs(bound)) >> 32) + 1;
}

double Decode(const Value& value, uint32_t kind) {
  if (value.flags() == 0) return 0;
  const uint32_t annotation = value.annotation();
  if (value.flags() != kInexact || annotation == 0 ||
      (annotation & kOfInteger) != kind) {
    return kUnbounded;
  }
  return std::bit_cast<double>(uint64_t{annotation & ~kOfInteger} << 32);
}

int Precision(const llvm::fltSemantics& format) {
  return static_cast<int>(APFloat::semanticsPrecision(format));
}

}  // namespace

double FloatErrorBound(const Value& value) { return Decode(value, 0); }

double IntegerErrorBound(const Value& value) {
  return std::floor(Decode(value, kOfInteger));
}

Value WithFloatErrorBound(const Value& value, const llvm::fltSemantics& format,
                          double bound) {
  Value inexact = value.WithFlags(kInexact);
  // Tiny formats have no digits to spare, and wide ones more than a `double`.
  if (inexact.flags() != kInexact || value.width() <= 8 || value.width() > 64) {
    return inexact;
  }
  const bool stays_finite =
      std::abs(ToDouble(value, format)) + bound <= LargestNumber(format);
  return stays_finite ? inexact.WithAnnotation(Encode(bound)) : inexact;
}

Value WithIntegerErrorBound(const Value& value, double bound) {
  // Below this, arithmetic on `double`s is exact.
  constexpr unsigned kMostBits = 52;
  Value inexact = value.WithFlags(kInexact);
  const double reach =
      std::abs(static_cast<double>(value.signed_bits())) + bound;
  const bool fits =
      reach <
      std::ldexp(1.0, static_cast<int>(std::min(value.width() - 1, kMostBits)));
  return fits && inexact.flags() == kInexact
             ? inexact.WithAnnotation(Encode(bound) | kOfInteger)
             : inexact;
}

Value WithoutError(const Value& value) {
  return value.WithOnlyFlags(value.flags() & ~kInexact);
}

double Epsilon(const llvm::fltSemantics& format) {
  return std::ldexp(1.0, 1 - Precision(format));
}

double RoundingError(const llvm::fltSemantics& format, double magnitude) {
  return 2 * Epsilon(format) *
         std::max(std::abs(magnitude), SmallestNormalNumber(format));
}

double LargestNumber(const llvm::fltSemantics& format) {
  return std::ldexp(2 - Epsilon(format), APFloat::semanticsMaxExponent(format));
}

double SmallestNormalNumber(const llvm::fltSemantics& format) {
  return std::ldexp(1.0, APFloat::semanticsMinExponent(format));
}

bool IsModerate(const llvm::fltSemantics& format, double number) {
  return std::isnormal(number) && 3 * std::abs(std::ilogb(number)) <
                                      -APFloat::semanticsMinExponent(format);
}

double RelativeTolerance(const llvm::fltSemantics& format) {
  // Half the digits, but a wide format may be computed in `f32`.
  constexpr int kMostBits = 20;
  return std::ldexp(1.0, -std::min(Precision(format) / 2, kMostBits));
}

double AbsoluteTolerance(const llvm::fltSemantics& format) {
  return std::max(RelativeTolerance(format) / 4, 8 * Epsilon(format));
}

}  // namespace morph::interpreter
