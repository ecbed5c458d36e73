#include "source/transformations/mutating/edits/intervals.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Matchers.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

using Guess = std::optional<Interval>;
using ExprKind = mlir::AffineExprKind;

// Products of two such numbers do not overflow.
constexpr int64_t kLargestTracked = int64_t{1} << 30;
constexpr int64_t kGuessedExtent = 3;
constexpr int kMostCastsToFollow = 4;

Guess Tracked(Interval interval) {
  if (!interval.IsWithin({-kLargestTracked, kLargestTracked})) {
    return std::nullopt;
  }
  return interval;
}

Guess Tracked(int64_t number) { return Tracked(Interval{number, number}); }

Guess Combine(ExprKind kind, Guess a, Guess b) {
  const bool positive_divisor = b && b->low > 0;
  if (kind == ExprKind::Mod && positive_divisor) {
    return a && a->IsWithin({0, b->low - 1}) ? a : Interval{0, b->high - 1};
  }
  if (!a || !b) return std::nullopt;
  if (kind == ExprKind::Add) return Tracked(*a + *b);
  if (kind == ExprKind::Mul) return Tracked(*a * *b);
  if (!positive_divisor) return std::nullopt;
  return Tracked(kind == ExprKind::FloorDiv ? a->FloorDividedBy(*b)
                                            : a->CeilDividedBy(*b));
}

// The values that an induction variable takes; its first if there are none.
Guess Iterated(Guess lower, Guess upper, Guess step) {
  if (!lower || !upper) return std::nullopt;
  Wide last = std::max(lower->low, upper->high - 1);
  if (step && step->IsSingle() && step->low > 0 && lower->IsSingle()) {
    last -= (last - lower->low) % step->low;
  }
  return Interval{lower->low, last};
}

}  // namespace

llvm::SmallVector<mlir::Value> PassedValues(const IndexedModule& module,
                                            mlir::Value value) {
  const auto parameter = llvm::dyn_cast<mlir::BlockArgument>(value);
  if (!parameter || !parameter.getOwner()->isEntryBlock()) return {};
  auto function =
      llvm::dyn_cast<mlir::func::FuncOp>(parameter.getOwner()->getParentOp());
  if (!function) return {};
  llvm::SmallVector<mlir::Value> passed;
  for (mlir::Operation* user : module.SymbolUsers(function.getSymNameAttr())) {
    if (llvm::isa<mlir::func::CallOp>(user) &&
        user->getOperandTypes() == function.getArgumentTypes()) {
      passed.push_back(user->getOperand(parameter.getArgNumber()));
    }
  }
  return passed;
}

llvm::SmallVector<int64_t> ExtentsOf(const IndexedModule& module,
                                     mlir::Value shaped) {
  auto extents = llvm::to_vector_of<int64_t>(
      llvm::cast<mlir::ShapedType>(shaped.getType()).getShape());
  for (int i = 0; i < kMostCastsToFollow &&
                  llvm::any_of(extents, mlir::ShapedType::isDynamic);
       ++i) {
    if (HasName(shaped.getDefiningOp(), {"memref.cast", "tensor.cast"})) {
      shaped = shaped.getDefiningOp()->getOperand(0);
    } else if (auto passed = PassedValues(module, shaped); !passed.empty()) {
      shaped = passed.front();
    }
    const auto type = llvm::cast<mlir::ShapedType>(shaped.getType());
    if (!type.hasRank()) break;
    for (auto [extent, known] : llvm::zip(extents, type.getShape())) {
      extent = std::max(extent, known);
    }
  }
  llvm::replace(extents, mlir::ShapedType::kDynamic, kGuessedExtent);
  return extents;
}

Guess Intervals::Of(mlir::Value value) {
  if (value == assumed_.first) return assumed_.second;
  if (--steps_left_ < 0 || !value.getType().isIntOrIndex()) return std::nullopt;
  if (auto argument = llvm::dyn_cast<mlir::BlockArgument>(value)) {
    return OfArgument(argument);
  }
  return OfResult(value.getDefiningOp());
}

Guess Intervals::Of(mlir::AffineExpr expression, mlir::ValueRange dimensions,
                    mlir::ValueRange symbols) {
  if (auto number = llvm::dyn_cast<mlir::AffineConstantExpr>(expression)) {
    return Tracked(number.getValue());
  }
  if (auto dimension = llvm::dyn_cast<mlir::AffineDimExpr>(expression)) {
    return Of(dimensions[dimension.getPosition()]);
  }
  if (auto symbol = llvm::dyn_cast<mlir::AffineSymbolExpr>(expression)) {
    return Of(symbols[symbol.getPosition()]);
  }
  const auto binary = llvm::cast<mlir::AffineBinaryOpExpr>(expression);
  const Guess left = Of(binary.getLHS(), dimensions, symbols);
  return Combine(binary.getKind(), left,
                 Of(binary.getRHS(), dimensions, symbols));
}

Guess Intervals::Of(mlir::AffineMap map, unsigned result,
                    mlir::ValueRange operands) {
  return Of(map.getResult(result), operands.take_front(map.getNumDims()),
            operands.drop_front(map.getNumDims()));
}

Guess Intervals::OfBound(mlir::OpFoldResult bound) {
  if (auto value = llvm::dyn_cast<mlir::Value>(bound)) return Of(value);
  const int64_t number =
      llvm::cast<mlir::IntegerAttr>(llvm::cast<mlir::Attribute>(bound))
          .getInt();
  return Tracked(number);
}

Guess Intervals::OfArgument(mlir::BlockArgument argument) {
  mlir::Operation* owner = argument.getOwner()->getParentOp();
  const unsigned position = argument.getArgNumber();
  if (auto loop = llvm::dyn_cast<mlir::affine::AffineForOp>(owner)) {
    if (position != 0) return std::nullopt;
    return Iterated(
        Of(loop.getLowerBoundMap(), 0, loop.getLowerBoundOperands()),
        Of(loop.getUpperBoundMap(), 0, loop.getUpperBoundOperands()),
        Tracked(loop.getStepAsInt()));
  }
  if (auto loop = llvm::dyn_cast<mlir::affine::AffineParallelOp>(owner)) {
    return Iterated(
        Of(loop.getLowerBoundMap(position), 0, loop.getLowerBoundsOperands()),
        Of(loop.getUpperBoundMap(position), 0, loop.getUpperBoundsOperands()),
        std::nullopt);
  }
  if (HasName(owner, {"scf.for", "scf.parallel", "scf.forall"})) {
    auto loop = llvm::cast<mlir::LoopLikeOpInterface>(owner);
    const auto lower = loop.getLoopLowerBounds();
    const auto upper = loop.getLoopUpperBounds();
    const auto steps = loop.getLoopSteps();
    if (!lower || !upper || !steps || position >= lower->size()) {
      return std::nullopt;
    }
    return Iterated(OfBound((*lower)[position]), OfBound((*upper)[position]),
                    OfBound((*steps)[position]));
  }
  Guess hull;
  for (const mlir::Value passed : PassedValues(module_, argument)) {
    const Guess one = Of(passed);
    if (!one) return std::nullopt;
    hull = hull ? Interval{std::min(hull->low, one->low),
                           std::max(hull->high, one->high)}
                : one;
  }
  return hull;
}

Guess Intervals::OfResult(mlir::Operation* op) {
  if (llvm::APInt bits; op->getNumResults() == 1 &&
                        mlir::matchPattern(op, mlir::m_ConstantInt(&bits))) {
    const std::optional<int64_t> number = bits.trySExtValue();
    return number ? Tracked(*number) : std::nullopt;
  }
  if (auto apply = llvm::dyn_cast<mlir::affine::AffineApplyOp>(op)) {
    return Of(apply.getAffineMap(), 0, apply.getMapOperands());
  }
  if (HasName(op, {"arith.index_cast", "arith.extsi", "index.casts"})) {
    return Of(op->getOperand(0));
  }
  const bool subtracts = HasName(op, {"arith.subi", "index.sub"});
  ExprKind kind = ExprKind::Add;
  if (HasName(op, {"arith.muli", "index.mul"})) {
    kind = ExprKind::Mul;
  } else if (HasName(op, {"arith.remui", "index.remu"})) {
    kind = ExprKind::Mod;
  } else if (HasName(op, {"arith.floordivsi"})) {
    kind = ExprKind::FloorDiv;
  } else if (!subtracts && !HasName(op, {"arith.addi", "index.add"})) {
    return std::nullopt;
  }
  Guess right = Of(op->getOperand(1));
  if (right && subtracts) right = -*right;
  return Combine(kind, Of(op->getOperand(0)), right);
}

}  // namespace morph::edits
