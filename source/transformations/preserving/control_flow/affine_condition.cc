#include "source/transformations/preserving/control_flow/affine_condition.h"

#include <cstdint>
#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"
#include "protos/control_flow.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/support/interval.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

using Condition = protos::AffineCondition;

// With these, no step of the condition overflows an index of 32 bits.
constexpr int64_t kLargestIndex = 1 << 20;
constexpr int64_t kLargestFactor = 64;
constexpr int64_t kLargestOffset = 1 << 28;

std::optional<Interval> IntervalOfIndex(const Facts& facts, mlir::Value index,
                                        mlir::Operation* point) {
  if (!index || !index.getType().isIndex() || !facts.IsNotPoison(index))
    return std::nullopt;
  const llvm::ConstantRange range = facts.RangeOf(index);
  const Interval interval = {range.getSignedMin().getSExtValue(),
                             range.getSignedMax().getSExtValue()};
  if (!interval.IsWithin({-kLargestIndex, kLargestIndex}) ||
      !IsAffineDimensionAt(index, point))
    return std::nullopt;
  return interval;
}

// Holds the term times the factor.
Interval IntervalOfProduct(Interval index, const Condition& condition) {
  const Interval divisor = {condition.divisor(), condition.divisor()};
  Interval term = index;
  if (condition.term() == Condition::FLOOR_DIV) {
    term = index.FloorDividedBy(divisor);
  } else if (condition.term() == Condition::CEIL_DIV) {
    term = index.CeilDividedBy(divisor);
  } else if (condition.term() == Condition::MOD) {
    const Interval quotient = index.FloorDividedBy(divisor);
    term = quotient.IsSingle() ? index + -(quotient * divisor)
                               : Interval{0, divisor.low - 1};
  }
  return term * Interval{condition.factor(), condition.factor()};
}

mlir::AffineExpr ExpressionOf(mlir::AffineExpr term,
                              const Condition& condition) {
  if (condition.term() == Condition::MOD) term = term % condition.divisor();
  if (condition.term() == Condition::FLOOR_DIV)
    term = term.floorDiv(condition.divisor());
  if (condition.term() == Condition::CEIL_DIV)
    term = term.ceilDiv(condition.divisor());
  return term * condition.factor() + condition.offset();
}

}  // namespace

std::optional<AffineGuard> AffineGuard::Find(const IndexedModule& module,
                                             const Facts& facts,
                                             const Condition& condition,
                                             mlir::Operation* point) {
  AffineGuard guard;
  guard.index_ = FindValueAt(module, condition.index(), point);
  const std::optional<Interval> index =
      IntervalOfIndex(facts, guard.index_, point);
  if (!index || !Vocabulary::At(point).is_standard() ||
      !Condition::Term_IsValid(condition.term()) ||
      (condition.term() != Condition::INDEX && condition.divisor() < 1) ||
      condition.divisor() > kLargestIndex ||
      std::abs(int64_t{condition.factor()}) > kLargestFactor ||
      std::abs(int64_t{condition.offset()}) > kLargestOffset) {
    return std::nullopt;
  }
  const auto [low, high] =
      IntervalOfProduct(*index, condition) + condition.offset();
  guard.holds_ = low >= 0 && (!condition.equality() || high == 0);
  const bool fails = high < 0 || (condition.equality() && low > 0);
  if (!guard.holds_ && !fails) return std::nullopt;

  const bool symbol = IsAffineSymbolAt(guard.index_, point);
  const mlir::AffineExpr variable =
      symbol ? mlir::getAffineSymbolExpr(0, module.context())
             : mlir::getAffineDimExpr(0, module.context());
  guard.set_ = mlir::IntegerSet::get(symbol ? 0 : 1, symbol ? 1 : 0,
                                     ExpressionOf(variable, condition),
                                     condition.equality());
  return guard;
}

Condition AffineGuard::Choose(FuzzerContext& context, mlir::Operation* point,
                              bool holds) {
  Random& random = context.random();
  const bool wants_argument = random.Percent(75);
  mlir::Value index = context.RandomValue(point, [&](mlir::Value value) {
    return (!wants_argument || !value.getDefiningOp()) &&
           IntervalOfIndex(context.facts(), value, point);
  });
  if (!index) {
    // At the top of the function it is a symbol, even when it is hidden.
    mlir::Operation* top = point;
    while (top && !IsAtTopOfAffineScope(top)) top = top->getParentOp();
    if (!IsEditable(context.module(), top)) return {};
    index = ObtainInteger(context, top, mlir::IndexType::get(top->getContext()),
                          random.Between(-9, 9));
  }
  const std::optional<Interval> interval =
      IntervalOfIndex(context.facts(), index, point);
  if (!interval) return {};

  Condition condition;
  condition.set_index(context.IdOf(index));
  if (random.Coin()) {
    condition.set_term(random.Pick(
        {Condition::MOD, Condition::FLOOR_DIV, Condition::CEIL_DIV}));
    condition.set_divisor(static_cast<int32_t>(random.Between(2, 5)));
  }
  condition.set_factor(random.Pick({1, 1, -1, -1, 2, -2, 3}));
  const auto [low, high] = IntervalOfProduct(*interval, condition);
  condition.set_equality((!holds || low == high) && random.Percent(30));
  condition.set_offset(static_cast<int32_t>(holds ? -low : -high - 1));
  return condition;
}

mlir::Operation* AffineGuard::Create(Editor& editor,
                                     mlir::TypeRange results) const {
  editor.LoadDialectOf("affine.if");
  mlir::OperationState state(editor.location(),
                             mlir::affine::AffineIfOp::getOperationName(),
                             index_, results,
                             editor.builder().getNamedAttr(
                                 "condition", mlir::IntegerSetAttr::get(set_)));
  state.addRegion();
  state.addRegion();
  return editor.builder().create(state);
}

}  // namespace morph
