#include "protos/control_flow.pb.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `branch` is an editable unconditional branch, and `condition`
// is known and available there.
// Effect: the branch becomes conditional. Its other edge leads to a new dead
// block, which goes on to the same target.
class AddDeadBlock : public TransformationOf<protos::AddDeadBlock> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    branch_ = FindEditableOp(module, message().branch());
    condition_ = FindValueAt(module, message().condition(), branch_);
    return HasName(branch_, kUnconditionalBranches) &&
           facts.KnownCondition(condition_);
  }

  void Apply(Editor& editor, Facts& facts) override {
    const Vocabulary vocabulary = Vocabulary::Of(branch_);
    mlir::Block* block = branch_->getBlock();
    mlir::Block* target = branch_->getSuccessor(0);
    const mlir::ValueRange arguments = branch_->getOperands();

    mlir::Block* dead =
        editor.CreateBlock(*block->getParent(), {}, block->getNextNode());
    vocabulary.Branch(editor, target, arguments);
    facts.MarkDead(dead);

    editor.Before(branch_);
    editor.Replace(branch_, {},
                   *facts.KnownCondition(condition_)
                       ? vocabulary.ConditionalBranch(
                             editor, condition_, target, arguments, dead, {})
                       : vocabulary.ConditionalBranch(editor, condition_, dead,
                                                      {}, target, arguments));
  }

 private:
  mlir::Operation* branch_ = nullptr;
  mlir::Value condition_;
};

void AddDeadBlocks(FuzzerContext& context) {
  mlir::Operation* branch = context.RandomOpNamed(kUnconditionalBranches);
  if (!MayAddBlocks(context, branch)) return;
  protos::AddDeadBlock message;
  message.set_branch(context.IdOf(branch));
  message.set_condition(
      context.IdOf(ObtainCondition(context, branch, context.random().Coin())));
  context.Apply(message);
}

const Registration<AddDeadBlock> kAddDeadBlock({
    .summary = "Adds a block behind an edge that is never taken.",
    .pass = {.name = "add-dead-blocks",
             .run = AddDeadBlocks,
             .recommends = {"replace-irrelevant-uses", "hide-constants"}},
});

}  // namespace
}  // namespace morph
