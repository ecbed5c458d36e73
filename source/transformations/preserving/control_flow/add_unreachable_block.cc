#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `model` is a small editable block that ends in a plain branch.
// Effect: a copy of it, which no edge enters, branches to the same blocks.
class AddUnreachableBlock
    : public TransformationOf<protos::AddUnreachableBlock> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    model_ = module.FindBlock(message().model());
    return IsSmallBlock(module, model_) &&
           HasName(&model_->back(), kPlainBranches);
  }

  void Apply(Editor& editor, Facts& facts) override {
    facts.MarkDead(CloneBlock(editor, facts, model_));
  }

 private:
  mlir::Block* model_ = nullptr;
};

void AddUnreachableBlocks(FuzzerContext& context) {
  mlir::Operation* branch = context.random().Coin()
                                ? context.RandomOpNamed(kPlainBranches)
                                : ObtainBranch(context);
  if (!MayAddBlocks(context, branch)) return;
  mlir::Block* model = branch->getBlock();
  if (!IsSmallBlock(context.module(), model) ||
      !WelcomesOps(context, llvm::to_vector(llvm::make_pointer_range(*model))))
    return;
  protos::AddUnreachableBlock message;
  message.set_model(context.IdOf(model));
  context.Apply(message);
}

const Registration<AddUnreachableBlock> kAddUnreachableBlock({
    .summary = "Adds a copy of a block that no edge enters, and that branches "
               "into live code.",
    .pass = {.name = "add-unreachable-blocks",
             .run = AddUnreachableBlocks,
             .chance = {0, 30},
             .recommends = {"add-block-arguments", "move-blocks"}},
});

}  // namespace
}  // namespace morph
