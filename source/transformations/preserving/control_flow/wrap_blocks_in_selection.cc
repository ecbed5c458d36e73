#include "llvm/ADT/SetVector.h"
#include "protos/control_flow.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Whether the blocks from the branch's target up to `exit` are entered by that
// branch alone, and left from `exit` alone.
bool IsSingleEntrySingleExit(mlir::Operation* branch, mlir::Block* exit) {
  mlir::Block* entry = branch->getSuccessor(0);
  llvm::SmallSetVector<mlir::Block*, 8> range;
  range.insert(entry);
  for (size_t i = 0; i < range.size(); ++i) {
    if (range[i] == exit) continue;
    if (range[i]->hasNoSuccessors()) return false;
    range.insert_range(range[i]->getSuccessors());
  }
  if (!range.contains(exit) || range.contains(branch->getBlock()) ||
      entry->getSinglePredecessor() != branch->getBlock()) {
    return false;
  }
  return llvm::all_of(llvm::drop_begin(range), [&](mlir::Block* block) {
    return llvm::all_of(block->getPredecessors(), [&](mlir::Block* from) {
      return range.contains(from);
    });
  });
}

// Precondition: `branch` is an editable unconditional branch, and the only way
// into a range of blocks that is left from `exit` alone. `condition` is an
// irrelevant i1 that is available there.
// Effect: the branch becomes conditional, and both of its edges enter the
// range.
class WrapBlocksInSelection
    : public TransformationOf<protos::WrapBlocksInSelection> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    branch_ = FindEditableOp(module, message().branch());
    condition_ = FindValueAt(module, message().condition(), branch_);
    mlir::Block* exit = module.FindBlock(message().exit());
    return HasName(branch_, kUnconditionalBranches) && exit && condition_ &&
           condition_.getType().isSignlessInteger(1) &&
           facts.IsIrrelevant(condition_) &&
           IsSingleEntrySingleExit(branch_, exit);
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::Block* entry = branch_->getSuccessor(0);
    editor.Before(branch_);
    editor.Replace(branch_, {},
                   Vocabulary::Of(branch_).ConditionalBranch(
                       editor, condition_, entry, branch_->getOperands(), entry,
                       branch_->getOperands()));
  }

 private:
  mlir::Operation* branch_ = nullptr;
  mlir::Value condition_;
};

// A branch into a block that has no other way in, made near `op`.
mlir::Operation* MakeSoleEntry(FuzzerContext& context, mlir::Operation* op) {
  mlir::Block* block = op->getBlock();
  protos::AddLoopPreheader preheader;
  preheader.set_header(context.IdOf(block));
  if (context.Apply(preheader)) op = &block->getPrevNode()->back();
  block = op->getBlock();
  if (mlir::Block* from = block->getSinglePredecessor();
      from && HasName(&from->back(), kUnconditionalBranches)) {
    return &from->back();
  }
  protos::SplitBlock split;
  split.set_before(context.IdOf(op));
  return context.Apply(split) ? &block->back() : nullptr;
}

void WrapBlocksInSelections(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOp([](mlir::Operation* op) {
    return AllowsBranches(op->getParentRegion());
  });
  if (!MayAddBlocks(context, op)) return;
  mlir::Operation* branch = MakeSoleEntry(context, op);
  if (!branch) return;
  mlir::Block* exit = branch->getSuccessor(0);
  for (mlir::Block* block = exit;
       !block->hasNoSuccessors() && context.random().Percent(70);) {
    block = context.random().Pick(block->getSuccessors());
    if (IsSingleEntrySingleExit(branch, block)) exit = block;
  }
  protos::WrapBlocksInSelection message;
  message.set_branch(context.IdOf(branch));
  message.set_exit(context.IdOf(exit));
  message.set_condition(context.IdOf(ObtainIrrelevant(
      context, branch, mlir::IntegerType::get(op->getContext(), 1))));
  context.Apply(message);
}

const Registration<WrapBlocksInSelection> kWrapBlocksInSelection({
    .summary = "Puts a range of blocks behind a conditional branch whose two "
               "edges both enter it.",
    .pass = {.name = "wrap-blocks-in-selections",
             .run = WrapBlocksInSelections,
             .chance = {0, 30},
             .recommends = {"replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
