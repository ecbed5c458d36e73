#include <utility>

#include "protos/mutations.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/availability.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/mutations/value_sources.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// An op, and the op before which it would go.
struct Move {
  bool IsAllowed(const IndexedModule& module) const {
    const auto scope = [](mlir::Operation* inner) {
      return std::pair(
          inner->getParentWithTrait<mlir::OpTrait::AffineScope>(),
          inner->getParentWithTrait<mlir::OpTrait::IsIsolatedFromAbove>());
    };
    return IsEditable(module, op) && IsEditable(module, before) &&
           !NeedsItsParent(op) && !op->isAncestor(before) &&
           op->getNextNode() != before && scope(op) == scope(before) &&
           (op->getBlock() == before->getBlock() ||
            op->hasTrait<mlir::OpTrait::ConstantLike>() ||
            !AnyFeedsAffineOp(op->getResults()));
  }

  // The op's operands, the values that its regions capture, and the uses of its
  // results, as far as the move would cut them off from their definitions.
  llvm::SmallVector<mlir::OpOperand*> BrokenUses(
      const IndexedModule& module) const {
    llvm::SmallVector<mlir::OpOperand*> broken;
    op->walk([&](mlir::Operation* inner) {
      for (mlir::OpOperand& use : inner->getOpOperands()) {
        if (!op->isAncestor(use.get().getParentBlock()->getParentOp()) &&
            !IsAvailable(module, use.get(), before)) {
          broken.push_back(&use);
        }
      }
    });
    for (const mlir::Value result : op->getResults()) {
      for (mlir::OpOperand* use : SortedUses(module, result)) {
        if (!WouldBeAvailable(module, before, use->getOwner())) {
          broken.push_back(use);
        }
      }
    }
    return broken;
  }

  // Where the replacement for a broken use must be available.
  mlir::Operation* PlaceOf(mlir::OpOperand& use) const {
    return op->isAncestor(use.getOwner()) ? before : use.getOwner();
  }

  bool Repairs(const IndexedModule& module, mlir::OpOperand& use,
               mlir::Value value) const {
    return IsAvailable(module, value, PlaceOf(use)) &&
           value.getType() == use.get().getType() &&
           value.getDefiningOp() != op && !NeedsItsDefinition(use) &&
           KeepsAffineRules(use, value);
  }

  mlir::Operation* op = nullptr;
  mlir::Operation* before = nullptr;
};

// Precondition: both ops are editable and in one function; `op` does not need
// its parent, and no affine op relies on where it is. `repairs` has a fitting
// value for each operand and each use that the move would break.
// Effect: `op` stands before `before`, and the broken uses take those values.
class MoveOp : public TransformationOf<protos::MoveOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    move_ = {module.FindOp(message().op()), module.FindOp(message().before())};
    if (!move_.IsAllowed(module)) return false;
    llvm::SmallDenseMap<mlir::OpOperand*, mlir::Value> offered;
    for (const protos::MoveOp::Repair& repair : message().repairs()) {
      offered[FindUse(module, repair.use())] =
          module.FindValue(repair.replacement());
    }
    for (mlir::OpOperand* use : move_.BrokenUses(module)) {
      if (!move_.Repairs(module, *use, offered.lookup(use))) return false;
      repairs_.emplace_back(use, offered.lookup(use));
    }
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(move_.before);
    editor.MoveHere(move_.op);
    for (auto [use, value] : repairs_) editor.SetOperand(*use, value);
  }

 private:
  Move move_;
  llvm::SmallVector<std::pair<mlir::OpOperand*, mlir::Value>> repairs_;
};

// A short random walk along blocks, over edges, and into and out of regions.
mlir::Operation* WanderFrom(Random& random, mlir::Operation* op) {
  const bool forward = random.Coin();
  for (int left = random.Between(1, 8); left > 0; --left) {
    mlir::Operation* next = forward ? op->getNextNode() : op->getPrevNode();
    if (next && next->getNumRegions() && random.Coin()) {
      mlir::Region& region =
          next->getRegion(random.Below(next->getNumRegions()));
      if (!region.empty() && !region.front().empty()) {
        next = forward ? &region.front().front() : &region.front().back();
      }
    } else if (!next && op->getNumSuccessors()) {
      next = &random.Pick(op->getSuccessors())->front();
    } else if (!next) {
      next = op->getParentOp();
      if (next->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>()) break;
    }
    op = next;
  }
  return op;
}

void MoveOps(FuzzerContext& context) {
  constexpr int kLargestOp = 30;
  constexpr size_t kMostRepairs = 6;
  const IndexedModule& module = context.module();
  mlir::Operation* op = context.RandomOp([](mlir::Operation* op) {
    return !NeedsItsParent(op) && HasAtMostOps(op, kLargestOp);
  });
  if (!op || !context.CanAffordToScan(op->getUses(), kMostRepairs)) return;
  const Move move = {op, WanderFrom(context.random(), op)};
  if (!move.IsAllowed(module)) return;
  const auto broken = move.BrokenUses(module);
  if (broken.size() > kMostRepairs) return;

  protos::MoveOp message;
  message.set_op(context.IdOf(op));
  message.set_before(context.IdOf(move.before));
  for (mlir::OpOperand* use : broken) {
    const mlir::Value replacement = FindOrGenerateValue(
        context, move.PlaceOf(*use), use->get().getType(),
        [&](mlir::Value value) { return move.Repairs(module, *use, value); });
    if (!replacement) return;
    protos::MoveOp::Repair& repair = *message.add_repairs();
    *repair.mutable_use() = NameUse(module, *use);
    repair.set_replacement(context.IdOf(replacement));
  }
  context.Apply(message);
}

const Registration<MoveOp> kMoveOp({
    .mode = Mode::kMutate,
    .summary = "Moves an op, also across regions, and repairs the operands and "
               "uses that this breaks.",
    .pass = {.name = "move-ops", .run = MoveOps, .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
