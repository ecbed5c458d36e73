#include "source/transformations/support/op_run.h"

#include "mlir/IR/RegionKindInterface.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kLongestChosenRun = 5;
// Wrapping a large op would deepen all that it holds.
constexpr int kLargestChosenOp = 40;

// At the top of a scope every value is a symbol, and inside a new region only
// constants are. Further down, only what escapes changes its definition.
bool BreaksAffineRules(mlir::Value result, bool escapes) {
  mlir::Operation* op = result.getDefiningOp();
  const bool at_risk = IsAtTopOfAffineScope(op)
                           ? !op->hasTrait<mlir::OpTrait::ConstantLike>()
                           : escapes;
  return at_risk && FeedsAffineOp(result);
}

}  // namespace

std::optional<OpRun> OpRun::Find(const IndexedModule& module, Id first_id,
                                 Id last_id) {
  mlir::Operation* first = FindEditableOp(module, first_id);
  mlir::Operation* last = module.FindOp(last_id);
  if (!first || !last || first->getBlock() != last->getBlock() ||
      module.IsBefore(last, first) || !Vocabulary::At(first).is_standard() ||
      mlir::mayBeGraphRegion(*first->getParentRegion())) {
    return std::nullopt;
  }
  const auto is_after_run = [&](mlir::Operation* user) {
    user = last->getBlock()->findAncestorOpInBlock(*user);
    return !user || module.IsBefore(last, user);
  };
  OpRun run;
  for (auto* op = first; op != last->getNextNode(); op = op->getNextNode()) {
    if (NeedsItsParent(op)) return std::nullopt;
    run.ops_.push_back(op);
    for (const mlir::Value result : op->getResults()) {
      const bool escapes = llvm::any_of(result.getUsers(), is_after_run);
      if (BreaksAffineRules(result, escapes)) return std::nullopt;
      if (escapes) run.escaping_.push_back(result);
    }
  }
  // MLIR 22 cannot parse `%r#1` as an affine subscript.
  if (run.escaping_.size() > 1 && AnyFeedsAffineOp(run.escaping_))
    return std::nullopt;
  return run;
}

std::optional<OpRun> OpRun::Choose(FuzzerContext& context) {
  const auto fits = [](mlir::Operation* op) {
    return op && !NeedsItsParent(op) && HasAtMostOps(op, kLargestChosenOp);
  };
  mlir::Operation* first = context.RandomOp(fits);
  if (!MayNestFurther(context, first)) return std::nullopt;
  mlir::Operation* last = first;
  for (int more = context.random().Below(kLongestChosenRun);
       more > 0 && fits(last->getNextNode()); --more) {
    last = last->getNextNode();
  }
  return Find(context.module(), context.IdOf(first), context.IdOf(last));
}

bool OpRun::AllocatesOnStack() const {
  return llvm::any_of(ops_, [](mlir::Operation* top) {
    return top
        ->walk([](mlir::Operation* op) {
          return HasName(op, {"memref.alloca", "llvm.alloca"})
                     ? mlir::WalkResult::interrupt()
                     : mlir::WalkResult::advance();
        })
        .wasInterrupted();
  });
}

void OpRun::MoveHere(Editor& editor) const {
  for (mlir::Operation* op : ops_) editor.MoveHere(op);
}

void OpRun::RedirectUses(Editor& editor, Facts& facts, mlir::Operation* wrapper,
                         mlir::ValueRange results) const {
  for (auto [inner, outer] : llvm::zip_equal(escaping_, results)) {
    editor.NameAfter(outer, inner);
    editor.ReplaceUses(inner, outer, [&](mlir::OpOperand& use) {
      return !wrapper->isAncestor(use.getOwner());
    });
    facts.Inherit(outer, inner);
  }
}

}  // namespace morph
