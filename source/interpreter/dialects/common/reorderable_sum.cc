#include "source/interpreter/dialects/common/reorderable_sum.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter {
namespace {

constexpr int kDoublePrecision = 53;

}  // namespace

void ReorderableSum::NoteTerm(const Value& term) {
  if (may_round_) return;
  const double size = std::abs(ToDouble(term, *format_));
  const int precision = llvm::APFloat::semanticsPrecision(*format_);
  if (!std::isfinite(size) || precision > kDoublePrecision) {
    may_round_ = true;
    return;
  }
  if (size == 0) return;
  int exponent = 0;
  const auto significand = static_cast<uint64_t>(
      std::ldexp(std::frexp(size, &exponent), kDoublePrecision));
  unit_ = std::min(unit_, std::ldexp(1.0, exponent - kDoublePrecision +
                                              std::countr_zero(significand)));
  magnitude_ += size;
  may_round_ = magnitude_ >= std::ldexp(unit_, precision);
}

void ReorderableSum::NoteFactors(const Value& lhs, const Value& rhs,
                                 const Value& product) {
  may_round_ =
      may_round_ || std::fma(ToDouble(lhs, *format_), ToDouble(rhs, *format_),
                             -ToDouble(product, *format_)) != 0;
}

Flags ReorderableSum::Taint(const Value& sum) const {
  // Partial sums may start from +0, which loses a sum of -0.
  if (may_round_ || sum.ToFloat(*format_).isNegZero()) return kInexact;
  const Value largest = Value::Float(llvm::APFloat::getLargest(*format_));
  return magnitude_ > ToDouble(largest, *format_) ? kInexact : 0;
}

}  // namespace morph::interpreter
