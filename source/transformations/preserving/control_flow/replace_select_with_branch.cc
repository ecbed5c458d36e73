#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "protos/values.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `select` is rewritable, and its condition is a scalar that is
// safe to branch on. The form suits the code around it.
// Effect: an `scf.if`, or a branch with two edges to one block, gives the
// value.
class ReplaceSelectWithBranch
    : public TransformationOf<protos::ReplaceSelectWithBranch> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    select_ = FindRewritableOp(module, facts, message().select());
    if (!HasName(select_, {"arith.select", "llvm.select"}) ||
        !IsSafeToBranchOn(facts, select_->getOperand(0), select_))
      return false;
    const Vocabulary vocabulary = Vocabulary::At(select_);
    return message().structured()
               ? vocabulary.is_standard()
               : vocabulary.HasBranches() &&
                     AllowsBranches(select_->getParentRegion());
  }

  void Apply(Editor& editor, Facts& facts) override {
    if (message().structured()) {
      ReplaceWithIf(editor, facts);
    } else {
      ReplaceWithEdges(editor, facts);
    }
  }

 private:
  void ReplaceWithIf(Editor& editor, Facts& facts) const {
    const mlir::Value condition = select_->getOperand(0);
    editor.Before(select_);
    auto selection = editor.Create<mlir::scf::IfOp>(
        select_->getResultTypes(), condition, /*addThenBlock=*/true,
        /*addElseBlock=*/true);
    for (auto [index, side] : llvm::enumerate(selection->getRegions())) {
      editor.AtEnd(&side.front());
      editor.Create<mlir::scf::YieldOp>(select_->getOperand(index + 1));
    }
    if (const std::optional<bool> known = facts.KnownCondition(condition)) {
      facts.MarkDead(*known ? selection.elseBlock() : selection.thenBlock());
    }
    editor.Replace(select_, selection.getResults());
  }

  void ReplaceWithEdges(Editor& editor, Facts& facts) const {
    mlir::Block* head = select_->getBlock();
    mlir::Block* tail = editor.SplitBlock(select_);
    if (facts.IsDead(head)) facts.MarkDead(tail);
    const mlir::Value chosen =
        editor.AddArgument(tail, 0, select_->getResult(0).getType());
    editor.AtEnd(head);
    editor.Replace(select_, chosen,
                   Vocabulary::At(select_).ConditionalBranch(
                       editor, select_->getOperand(0), tail,
                       select_->getOperand(1), tail, select_->getOperand(2)));
  }

  mlir::Operation* select_ = nullptr;
};

// A select that stands for some operand.
mlir::Operation* MakeSelect(FuzzerContext& context) {
  mlir::OpOperand* use = context.RandomUse();
  if (!use ||
      !Vocabulary::At(use->getOwner()).HasSelect(use->get().getType()) ||
      context.facts().IsIrrelevant(use->get()))
    return nullptr;
  mlir::Operation* user = use->getOwner();
  protos::AddSynonym message;
  message.set_before(context.IdOf(user));
  message.set_value(context.IdOf(use->get()));
  message.set_identity(protos::AddSynonym::SELECT);
  message.set_helper(
      context.IdOf(ObtainCondition(context, user, context.random().Coin())));
  message.set_alternative(
      context.IdOf(ObtainAnyValue(context, user, use->get().getType())));
  const mlir::Value synonym = context.Apply(message).value;
  OfferSynonym(context, *use, synonym);
  return synonym ? synonym.getDefiningOp() : nullptr;
}

void ReplaceSelectsWithBranches(FuzzerContext& context) {
  mlir::Operation* select =
      context.RandomOpNamed({"arith.select", "llvm.select"});
  if (!select && context.random().Percent(30)) select = MakeSelect(context);
  if (!select || !WelcomesTypes(context, select->getResultTypes())) return;
  protos::ReplaceSelectWithBranch message;
  message.set_select(context.IdOf(select));
  message.set_structured(
      Vocabulary::At(select).is_standard() &&
      (context.random().Coin() || !AllowsBranches(select->getParentRegion())));
  if (message.structured() ? MayNestFurther(context, select)
                           : MayAddBlocks(context, select))
    context.Apply(message);
}

const Registration<ReplaceSelectWithBranch> kReplaceSelectWithBranch({
    .summary = "Turns a select into an `scf.if` or a conditional branch.",
    .pass = {.name = "replace-selects-with-branches",
             .run = ReplaceSelectsWithBranches,
             .chance = {0, 40},
             .recommends = {"sink-ops", "propagate-ops-into-ifs",
                            "propagate-ops-to-predecessors"}},
});

}  // namespace
}  // namespace morph
