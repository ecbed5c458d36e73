#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `branch` is an editable unconditional branch to another, small
// block, whose values no other block uses, and which ends in a plain branch or
// a return. `condition` is available and safe to branch on.
// Effect: the branch chooses between the block and a copy of it.
class DuplicateBlock : public TransformationOf<protos::DuplicateBlock> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    branch_ = FindEditableOp(module, message().branch());
    if (!HasName(branch_, {"cf.br", "llvm.br"})) return false;
    condition_ = FindValueAt(module, message().condition(), branch_);
    mlir::Block* block = branch_->getSuccessor(0);
    return block != branch_->getBlock() && IsSmallBlock(module, block) &&
           KeepsItsValues(block) &&
           (HasName(&block->back(), kPlainBranches) ||
            HasName(&block->back(), {"func.return", "llvm.return"})) &&
           IsSafeToBranchOn(facts, condition_, branch_);
  }

  void Apply(Editor& editor, Facts& facts) override {
    AddSecondEdge(editor, branch_, condition_, /*taken=*/true,
                  CloneBlock(editor, facts, branch_->getSuccessor(0)),
                  branch_->getOperands());
  }

 private:
  mlir::Operation* branch_ = nullptr;
  mlir::Value condition_;
};

void DuplicateBlocks(FuzzerContext& context) {
  mlir::Operation* branch = ObtainBranch(context);
  if (!branch) return;
  mlir::Block* block = branch->getSuccessor(0);
  if (!IsSmallBlock(context.module(), block) || !KeepsItsValues(block) ||
      !WelcomesOps(context,
                   llvm::to_vector(llvm::make_pointer_range(*block)))) {
    return;
  }
  protos::DuplicateBlock message;
  message.set_branch(context.IdOf(branch));
  message.set_condition(context.IdOf(ObtainAnyCondition(context, branch)));
  context.Apply(message);
}

const Registration<DuplicateBlock> kDuplicateBlock({
    .summary = "Makes a branch choose between a block and a copy of it.",
    .pass = {.name = "duplicate-blocks",
             .run = DuplicateBlocks,
             .chance = {0, 30},
             .recommends = {"add-block-arguments", "swap-branches"}},
});

}  // namespace
}  // namespace morph
