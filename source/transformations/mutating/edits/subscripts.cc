#include "source/transformations/mutating/edits/subscripts.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/affine_rules.h"
#include "source/ir/availability.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/intervals.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr int kMostNeighbourOps = 64;
constexpr int kMostViewsToFollow = 4;

// The accesses in the outermost small op around `point`, or in `point` itself.
llvm::SmallVector<mlir::Operation*> NeighbourAccesses(mlir::Operation* point) {
  if (!HasAtMostOps(point, kMostNeighbourOps)) return {};
  while (!IsAtTopOfAffineScope(point) && point->getParentOp() &&
         HasAtMostOps(point->getParentOp(), kMostNeighbourOps)) {
    point = point->getParentOp();
  }
  llvm::SmallVector<mlir::Operation*> found;
  point->walk([&](mlir::Operation* op) {
    if (HasName(op, kAccessNames)) found.push_back(op);
  });
  return found;
}

bool IsLikelyWritable(const IndexedModule& module, mlir::Value buffer) {
  for (int i = 0; i < kMostViewsToFollow; ++i) {
    mlir::Operation* op = buffer.getDefiningOp();
    if (!op || HasName(op, {"memref.alloc", "memref.alloca"})) return true;
    if (auto get = llvm::dyn_cast<mlir::memref::GetGlobalOp>(op)) {
      auto global = llvm::dyn_cast_or_null<mlir::memref::GlobalOp>(
          module.LookupSymbol(op, get.getName()));
      return global && !global.getConstant();
    }
    auto view = llvm::dyn_cast<mlir::ViewLikeOpInterface>(op);
    if (!view) break;
    buffer = view.getViewSource();
  }
  return false;
}

// The subscripts of an access, while they are being chosen.
class SubscriptDraft {
 public:
  SubscriptDraft(FuzzerContext& context, mlir::Operation* point,
                 const Access& start)
      : context_(context),
        random_(context.random()),
        point_(point),
        access_(start),
        extents_(ExtentsOf(context.module(), start.container)),
        subscripts_(start.map.getResults()) {
    const llvm::ArrayRef<mlir::Value> operands = start.operands;
    llvm::append_range(dimensions_,
                       operands.take_front(start.map.getNumDims()));
    llvm::append_range(symbols_, operands.drop_front(start.map.getNumDims()));
    for (mlir::Operation* op = point->getParentOp(); op;
         op = op->getParentOp()) {
      if (!HasName(op, kLoopNames)) continue;
      for (const mlir::Value counter : op->getRegion(0).getArguments()) {
        if (counter.getType().isIndex() &&
            (!start.affine || IsAffineDimensionAt(counter, point))) {
          counters_.push_back(counter);
        }
        if (HasName(op, {"affine.for", "scf.for"})) break;
      }
    }
  }

  // The last subscript gets the innermost loop, and so on, while there are any.
  void FollowLoops() {
    const bool invariant = random_.Percent(25);
    for (size_t i = 0; i < extents_.size(); ++i) {
      const size_t depth = extents_.size() - 1 - i;
      subscripts_.push_back(!invariant && depth < counters_.size()
                                ? Dimension(counters_[depth])
                                : Fixed(i));
    }
  }

  void Offset() {
    for (mlir::AffineExpr& subscript : subscripts_) {
      subscript = subscript + random_.Pick({-2, -1, -1, 0, 1, 1, 2});
    }
  }

  void Vary() {
    if (subscripts_.empty()) return;
    const size_t i = random_.Below(subscripts_.size());
    mlir::AffineExpr& subscript = subscripts_[i];
    const int64_t factor = random_.Between(2, 3);
    switch (random_.Below(14)) {
      case 0:
      case 1:
        subscript = (extents_[i] - 1 - random_.Between(0, 2)) - subscript;
        break;
      case 2:
        std::swap(subscript, subscripts_[(i + 1) % subscripts_.size()]);
        break;
      case 3:
      case 4:
        subscript = Fixed(i);
        break;
      case 5:
        subscript = random_.Coin()
                        ? Counter()
                        : subscript + Counter() * random_.Pick({-1, 1});
        break;
      case 6:
        subscript = random_.Pick({subscript * factor, subscript % factor,
                                  subscript.floorDiv(factor),
                                  subscript.ceilDiv(factor)});
        break;
      case 7: {
        const mlir::AffineExpr symbol = Symbol();
        subscript =
            random_.Pick({subscript + symbol, symbol - subscript,
                          subscript * symbol, subscript + symbol * symbol});
        break;
      }
      default:
        Offset();
    }
  }

  std::optional<Access> Finish() {
    for (auto [subscript, extent] : llvm::zip_equal(subscripts_, extents_)) {
      if (extent <= 0) return std::nullopt;
      const std::optional<Interval> range =
          Intervals(context_.module()).Of(subscript, dimensions_, symbols_);
      if (!range || range->high - range->low >= extent) {
        subscript = subscript % extent;
      } else if (range->low < 0) {
        subscript = subscript - range->low;
      } else if (range->high >= extent) {
        subscript = subscript - (range->high - extent + 1);
      }
    }
    Normalise();
    access_.map = mlir::AffineMap::get(dimensions_.size(), symbols_.size(),
                                       subscripts_, point_->getContext());
    access_.operands = dimensions_;
    llvm::append_range(access_.operands, symbols_);
    return access_;
  }

 private:
  static unsigned PositionIn(llvm::SmallVector<mlir::Value>& values,
                             mlir::Value value) {
    if (!llvm::is_contained(values, value)) values.push_back(value);
    return llvm::find(values, value) - values.begin();
  }

  mlir::AffineExpr Number(int64_t number) const {
    return mlir::getAffineConstantExpr(number, point_->getContext());
  }
  mlir::AffineExpr Fixed(size_t i) {
    return Number(
        random_.Between(0, std::clamp<int64_t>(extents_[i] - 1, 0, 7)));
  }
  mlir::AffineExpr Dimension(mlir::Value value) {
    return mlir::getAffineDimExpr(PositionIn(dimensions_, value),
                                  point_->getContext());
  }
  mlir::AffineExpr Counter() {
    return counters_.empty() ? Number(1) : Dimension(random_.Pick(counters_));
  }
  mlir::AffineExpr Symbol() {
    const mlir::Value value = context_.RandomValue(point_, [&](mlir::Value v) {
      return v.getType().isIndex() && !llvm::is_contained(dimensions_, v) &&
             !llvm::is_contained(counters_, v) &&
             (!access_.affine || IsAffineSymbolAt(v, point_));
    });
    return value ? mlir::getAffineSymbolExpr(PositionIn(symbols_, value),
                                             point_->getContext())
                 : Number(1);
  }

  // What the parser would make of the access: each value that it uses once,
  // in the order of first use.
  void Normalise() {
    const auto old_dimensions = std::exchange(dimensions_, {});
    const auto old_symbols = std::exchange(symbols_, {});
    llvm::SmallVector<mlir::AffineExpr> dimensions(old_dimensions.size());
    llvm::SmallVector<mlir::AffineExpr> symbols(old_symbols.size());
    for (mlir::AffineExpr& subscript : subscripts_) {
      subscript.walk([&](mlir::AffineExpr part) {
        if (auto dimension = llvm::dyn_cast<mlir::AffineDimExpr>(part)) {
          dimensions[dimension.getPosition()] =
              Dimension(old_dimensions[dimension.getPosition()]);
        } else if (auto symbol = llvm::dyn_cast<mlir::AffineSymbolExpr>(part)) {
          symbols[symbol.getPosition()] = mlir::getAffineSymbolExpr(
              PositionIn(symbols_, old_symbols[symbol.getPosition()]),
              point_->getContext());
        }
      });
      subscript = subscript.replaceDimsAndSymbols(dimensions, symbols);
    }
  }

  FuzzerContext& context_;
  Random& random_;
  mlir::Operation* point_;
  Access access_;
  llvm::SmallVector<int64_t> extents_;
  llvm::SmallVector<mlir::AffineExpr> subscripts_;
  llvm::SmallVector<mlir::Value> dimensions_;
  llvm::SmallVector<mlir::Value> symbols_;
  // The induction variables around the access, innermost first.
  llvm::SmallVector<mlir::Value> counters_;
};

}  // namespace

bool MayRace(const IndexedModule& module, mlir::Operation* point,
             mlir::Value container, bool writes) {
  if (llvm::isa<mlir::TensorType>(container.getType())) return false;
  const Surroundings around = Survey(module, point);
  if (around.sequential) return false;
  return writes || !around.in_control_flow ||
         llvm::any_of(NeighbourAccesses(point), [&](mlir::Operation* op) {
           return IsWrite(op) && op->getOperand(1) == container;
         });
}

mlir::Value ChooseBuffer(FuzzerContext& context, mlir::Operation* point,
                         mlir::Type element, bool writes) {
  const IndexedModule& module = context.module();
  const auto suits = [&](mlir::Value value) {
    auto type = llvm::dyn_cast<mlir::MemRefType>(value.getType());
    return type && (!element || type.getElementType() == element) &&
           (!writes || IsLikelyWritable(module, value)) &&
           !MayRace(module, point, value, writes);
  };
  if (context.random().Percent(60)) {
    if (const auto others = NeighbourAccesses(point); !others.empty()) {
      mlir::Operation* other = context.random().Pick(others);
      const mlir::Value buffer = other->getOperand(IsWrite(other) ? 1 : 0);
      if (IsAvailable(module, buffer, point) && suits(buffer)) return buffer;
    }
  }
  return context.RandomValue(point, suits);
}

bool ChooseAffineForm(FuzzerContext& context, mlir::Operation* point) {
  if (!context.MayAdd("affine")) return false;
  const bool among_affine_ops =
      IsAtTopOfAffineScope(point)
          ? !context.module().OpsNamed("affine.for").empty()
          : point->getParentOp()->getName().getDialectNamespace() == "affine";
  return context.random().Percent(among_affine_ops ? 90 : 5);
}

std::optional<Access> ChooseElement(FuzzerContext& context,
                                    mlir::Operation* point,
                                    mlir::Value container, bool affine) {
  Random& random = context.random();
  if (const auto others = NeighbourAccesses(point);
      !others.empty() && random.Coin()) {
    std::optional<Access> like = AccessOf(random.Pick(others));
    if (like && like->affine == affine &&
        like->map.getNumResults() ==
            llvm::cast<mlir::ShapedType>(container.getType()).getRank() &&
        llvm::all_of(like->operands, [&](mlir::Value operand) {
          return IsAvailable(context.module(), operand, point);
        })) {
      like->container = container;
      SubscriptDraft draft(context, point, *like);
      if (random.Percent(70)) draft.Offset();
      return draft.Finish();
    }
  }
  SubscriptDraft draft(context, point,
                       {.container = container,
                        .map = mlir::AffineMap::get(point->getContext()),
                        .affine = affine});
  draft.FollowLoops();
  if (random.Percent(70)) draft.Vary();
  return draft.Finish();
}

std::optional<Access> VarySubscripts(FuzzerContext& context,
                                     mlir::Operation* point,
                                     const Access& access) {
  SubscriptDraft draft(context, point, access);
  do {
    draft.Vary();
  } while (context.random().Percent(20));
  return draft.Finish();
}

}  // namespace morph::edits
