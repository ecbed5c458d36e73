#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `branch` is an editable unconditional branch, and the only edge
// to its target. If it is live, so is the target, and it passes an irrelevant
// value only for an irrelevant argument.
// Effect: the target's ops take the place of the branch.
class MergeBlocks : public TransformationOf<protos::MergeBlocks> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    branch_ = FindEditableOp(module, message().branch());
    if (!HasName(branch_, {"cf.br", "llvm.br"})) return false;
    mlir::Block* target = branch_->getSuccessor(0);
    if (!target->hasOneUse() || HasName(&target->front(), {"llvm.blocktag"}))
      return false;
    const bool live = !facts.IsDead(branch_);
    for (auto [passed, argument] :
         llvm::zip_equal(branch_->getOperands(), target->getArguments())) {
      if (NumbersASubscript(argument, passed) ||
          (live && facts.IsIrrelevant(passed) && !facts.IsIrrelevant(argument)))
        return false;
    }
    return !live || !facts.IsDead(target);
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::Block* target = branch_->getSuccessor(0);
    for (auto [passed, argument] :
         llvm::zip_equal(branch_->getOperands(), target->getArguments())) {
      editor.ReplaceUses(argument, passed);
    }
    editor.AtEnd(branch_->getBlock());
    editor.Erase(branch_);
    while (!target->empty()) editor.MoveHere(&target->front());
    editor.EraseBlock(target);
  }

 private:
  mlir::Operation* branch_ = nullptr;
};

void MergeNeighbouringBlocks(FuzzerContext& context) {
  mlir::Operation* branch = context.RandomOpNamed({"cf.br", "llvm.br"});
  if (!branch || !context.CanAffordToScan(*branch->getSuccessor(0), 32)) return;
  protos::MergeBlocks message;
  message.set_branch(context.IdOf(branch));
  context.Apply(message);
}

const Registration<MergeBlocks> kMergeBlocks({
    .summary = "Joins a block to its only predecessor.",
    .pass = {.name = "merge-blocks",
             .run = MergeNeighbouringBlocks,
             .chance = {0, 20}},
});

}  // namespace
}  // namespace morph
