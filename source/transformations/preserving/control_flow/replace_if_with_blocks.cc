#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `op` is an editable `scf.if` in a region that allows branches,
// and no affine op relies on how its results are defined.
// Effect: its sides are blocks of that region, between a conditional branch and
// a block whose arguments are the results.
class ReplaceIfWithBlocks
    : public TransformationOf<protos::ReplaceIfWithBlocks> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp<mlir::scf::IfOp>(module, message().op());
    return op_ && AllowsBranches(op_->getParentRegion()) &&
           Vocabulary::At(op_).is_standard() &&
           (IsAtTopOfAffineScope(op_) || !AnyFeedsAffineOp(op_.getResults()));
  }

  void Apply(Editor& editor, Facts& facts) override {
    const Vocabulary vocabulary = Vocabulary::At(op_);
    mlir::Block* head = op_->getBlock();
    const bool dead = facts.IsDead(head);
    mlir::Block* join = editor.SplitBlock(op_);
    if (dead) facts.MarkDead(join);

    mlir::Block* sides[] = {join, join};
    for (auto [side, region] : llvm::zip_equal(sides, op_->getRegions())) {
      if (region.empty()) continue;
      side = &region.front();
      editor.MoveBlock(side, *join->getParent(), join);
      if (dead) facts.MarkDead(side);
      mlir::Operation* yield = &side->back();
      editor.Before(yield);
      editor.Replace(yield, {},
                     vocabulary.Branch(editor, join, yield->getOperands()));
    }
    editor.AtEnd(head);
    mlir::Operation* branch = vocabulary.ConditionalBranch(
        editor, op_.getCondition(), sides[0], {}, sides[1], {});
    for (const mlir::OpResult result : op_.getResults()) {
      editor.AddArgument(join, result.getResultNumber(), result.getType());
    }
    editor.Replace(op_, join->getArguments(), branch);
  }

 private:
  mlir::scf::IfOp op_;
};

void ReplaceIfsWithBlocks(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOpNamed({"scf.if"});
  if (!MayAddBlocks(context, op) ||
      !WelcomesTypes(context, op->getResultTypes()))
    return;
  protos::ReplaceIfWithBlocks message;
  message.set_op(context.IdOf(op));
  context.Apply(message);
}

const Registration<ReplaceIfWithBlocks> kReplaceIfWithBlocks({
    .summary = "Turns an `scf.if` into blocks and branches.",
    .pass = {.name = "replace-ifs-with-blocks",
             .run = ReplaceIfsWithBlocks,
             .chance = {0, 40},
             .recommends = {"propagate-ops-to-predecessors", "add-dead-edges",
                            "fold-known-branches"}},
});

}  // namespace
}  // namespace morph
