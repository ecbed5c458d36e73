#include "protos/control_flow.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `before` is editable, in a region that allows branches.
// Effect: it and the ops after it go to a new block, which the old one branches
// to, and which is dead if that is.
class SplitBlock : public TransformationOf<protos::SplitBlock> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    before_ = FindEditableOp(module, message().before());
    return before_ && AllowsBranches(before_->getParentRegion()) &&
           Vocabulary::At(before_).HasBranches() &&
           !HasName(before_, {"llvm.landingpad", "llvm.blocktag"});
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::Block* head = before_->getBlock();
    mlir::Block* tail = editor.SplitBlock(before_);
    editor.AtEnd(head);
    Vocabulary::At(before_).Branch(editor, tail);
    if (facts.IsDead(head)) facts.MarkDead(tail);
  }

 private:
  mlir::Operation* before_ = nullptr;
};

void SplitBlocks(FuzzerContext& context) {
  mlir::Operation* before = context.RandomOp([](mlir::Operation* op) {
    return AllowsBranches(op->getParentRegion());
  });
  if (!MayAddBlocks(context, before)) return;
  protos::SplitBlock message;
  message.set_before(context.IdOf(before));
  context.Apply(message);
}

const Registration<SplitBlock> kSplitBlock({
    .summary = "Splits a block in two, joined by a branch.",
    .pass = {.name = "split-blocks",
             .run = SplitBlocks,
             .chance = {10, 50},
             .recommends = {"add-dead-blocks", "wrap-blocks-in-selections"}},
});

}  // namespace
}  // namespace morph
