#include "source/transformations/support/intervals.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "source/facts/derivation.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kDefinitionsToFollow = 4;
constexpr Interval kAnyIndex = {INT64_MIN, INT64_MAX};
// No buffer is larger than the address space.
constexpr Interval kAnyExtent = {0, Wide{1} << 48};

// Follows the definitions of indices further than the facts do.
class IntervalFinder {
 public:
  IntervalFinder(const Facts& facts, int depth)
      : facts_(facts), depth_(depth) {}

  Interval Of(mlir::Value value) const {
    const llvm::ConstantRange range = facts_.RangeOf(value);
    if (range.isFullSet() && value.getType().isIndex() && depth_ > 0 &&
        !facts_.IsIrrelevant(value)) {
      return IntervalFinder(facts_, depth_ - 1).OfDefinition(value);
    }
    return {range.getSignedMin().getSExtValue(),
            range.getSignedMax().getSExtValue()};
  }

  Interval Of(mlir::AffineExpr expression, unsigned dimensions,
              mlir::ValueRange operands) const {
    if (auto dimension = llvm::dyn_cast<mlir::AffineDimExpr>(expression)) {
      return Of(operands[dimension.getPosition()]);
    }
    if (auto symbol = llvm::dyn_cast<mlir::AffineSymbolExpr>(expression)) {
      return Of(operands[dimensions + symbol.getPosition()]);
    }
    if (auto constant = llvm::dyn_cast<mlir::AffineConstantExpr>(expression)) {
      return {constant.getValue(), constant.getValue()};
    }
    const auto binary = llvm::cast<mlir::AffineBinaryOpExpr>(expression);
    const Interval result =
        Combine(binary.getKind(), Of(binary.getLHS(), dimensions, operands),
                Of(binary.getRHS(), dimensions, operands));
    return result.IsWithin(kAnyIndex) ? result : kAnyIndex;
  }

  Interval OfExtreme(mlir::AffineMap map, mlir::ValueRange operands,
                     bool smallest) const {
    std::optional<Interval> best;
    const auto pick = [&](Wide a, Wide b) {
      return (a < b) == smallest ? a : b;
    };
    for (const mlir::AffineExpr result : map.getResults()) {
      const Interval next = Of(result, map.getNumDims(), operands);
      best = best ? Interval{pick(best->low, next.low),
                             pick(best->high, next.high)}
                  : next;
    }
    return best.value_or(kAnyIndex);
  }

 private:
  static Interval Combine(mlir::AffineExprKind kind, Interval left,
                          Interval right) {
    if (kind == mlir::AffineExprKind::Add) return left + right;
    if (kind == mlir::AffineExprKind::Mul) return left * right;
    if (!right.IsSingle() || right.low <= 0) return kAnyIndex;
    if (kind == mlir::AffineExprKind::Mod) {
      const Interval remainders = {0, right.low - 1};
      return left.IsWithin(remainders) ? left : remainders;
    }
    return kind == mlir::AffineExprKind::FloorDiv ? left.FloorDividedBy(right)
                                                  : left.CeilDividedBy(right);
  }

  static Interval Between(Interval lower, Interval upper) {
    return {lower.low, std::max(lower.low, upper.high - 1)};
  }

  Interval OfDefinition(mlir::Value value) const {
    if (auto loop = mlir::affine::getForInductionVarOwner(value)) {
      return Between(OfExtreme(loop.getLowerBoundMap(),
                               loop.getLowerBoundOperands(), false),
                     OfExtreme(loop.getUpperBoundMap(),
                               loop.getUpperBoundOperands(), true));
    }
    if (auto loop = mlir::scf::getParallelForInductionVarOwner(value)) {
      const unsigned dimension =
          llvm::cast<mlir::BlockArgument>(value).getArgNumber();
      return Between(Of(loop.getLowerBound()[dimension]),
                     Of(loop.getUpperBound()[dimension]));
    }
    mlir::Operation* op = value.getDefiningOp();
    if (HasName(op, {"affine.apply", "affine.min", "affine.max"})) {
      return OfExtreme(op->getAttrOfType<mlir::AffineMapAttr>("map").getValue(),
                       op->getOperands(), HasName(op, {"affine.min"}));
    }
    return HasName(op, {"memref.dim", "tensor.dim"}) ? kAnyExtent : kAnyIndex;
  }

  const Facts& facts_;
  int depth_;
};

}  // namespace

Interval LimitsOf(mlir::Type type, bool is_unsigned) {
  const Wide half = Wide{1} << (IntegerWidth(type) - 1);
  return is_unsigned ? Interval{0, (2 * half) - 1} : Interval{-half, half - 1};
}

Interval IntervalOf(const Facts& facts, mlir::Value value, bool is_unsigned) {
  if (!is_unsigned)
    return IntervalFinder(facts, kDefinitionsToFollow).Of(value);
  const llvm::ConstantRange range = facts.RangeOf(value);
  return {range.getUnsignedMin().getZExtValue(),
          range.getUnsignedMax().getZExtValue()};
}

Interval IntervalOf(const Facts& facts, mlir::AffineMap map, unsigned result,
                    mlir::ValueRange operands) {
  return IntervalFinder(facts, kDefinitionsToFollow)
      .Of(map.getResult(result), map.getNumDims(), operands);
}

Interval IntervalOfExtreme(const Facts& facts, mlir::AffineMap map,
                           mlir::ValueRange operands, bool smallest) {
  return IntervalFinder(facts, kDefinitionsToFollow)
      .OfExtreme(map, operands, smallest);
}

}  // namespace morph
