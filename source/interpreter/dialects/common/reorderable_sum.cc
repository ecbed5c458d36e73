#include "source/interpreter/dialects/common/reorderable_sum.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "source/interpreter/values/error_bounds.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter {
namespace {

constexpr int kDoublePrecision = 53;

}  // namespace

void ReorderableSum::NoteTerm(const Value& term) {
  const double size = std::abs(ToDouble(term, *format_));
  magnitude_ += size;
  error_ += FloatErrorBound(term);
  ++count_;
  if (may_round_) return;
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
  may_round_ = magnitude_ >= std::ldexp(unit_, precision);
}

void ReorderableSum::NoteFactors(const Value& lhs, const Value& rhs,
                                 const Value& product) {
  may_round_ =
      may_round_ || std::fma(ToDouble(lhs, *format_), ToDouble(rhs, *format_),
                             -ToDouble(product, *format_)) != 0;
}

Value ReorderableSum::Finish(const Machine& machine, const Value& sum) const {
  const double reach = magnitude_ + error_;
  const double largest =
      ToDouble(Value::Float(llvm::APFloat::getLargest(*format_)), *format_);
  // Partial sums may start from +0, which loses a sum of -0.
  if (!may_round_ && magnitude_ <= largest && (sum.flags() & kInexact) == 0 &&
      !sum.ToFloat(*format_).isNegZero()) {
    return sum;
  }
  // Each addition rounds a partial sum, which is no larger than all terms are.
  const double rounding = count_ * RoundingError(*format_, reach);
  if (!machine.options().annotates || reach + rounding > largest ||
      count_ * Epsilon(*format_) > 1) {
    return sum.WithFlags(kInexact);
  }
  return WithFloatErrorBound(sum, *format_, error_ + rounding);
}

}  // namespace morph::interpreter
