#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `block` is editable and no entry block. `after` is another
// block of its region, and does not stand just before it.
// Effect: it stands just after `after`, even if that is before its dominators.
class MoveBlock : public TransformationOf<protos::MoveBlock> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    block_ = module.FindBlock(message().block());
    after_ = module.FindBlock(message().after());
    return block_ && after_ && block_ != after_ &&
           block_->getParent() == after_->getParent() &&
           after_->getNextNode() != block_ &&
           !IncomingEdges(module, block_).empty();
  }

  void Apply(Editor& editor, Facts&) override {
    editor.MoveBlock(block_, *block_->getParent(), after_->getNextNode());
  }

 private:
  mlir::Block* block_ = nullptr;
  mlir::Block* after_ = nullptr;
};

void MoveBlocks(FuzzerContext& context) {
  mlir::Operation* branch = context.RandomOpNamed(kPlainBranches);
  if (!MayAddBlocks(context, branch)) return;
  protos::MoveBlock message;
  message.set_block(
      context.IdOf(context.random().Pick(branch->getSuccessors())));
  message.set_after(context.IdOf(context.random().Pick(
      llvm::make_pointer_range(*branch->getParentRegion()))));
  context.Apply(message);
}

const Registration<MoveBlock> kMoveBlock({
    .summary = "Changes the order in which blocks are listed.",
    .pass = {.name = "move-blocks", .run = MoveBlocks, .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
