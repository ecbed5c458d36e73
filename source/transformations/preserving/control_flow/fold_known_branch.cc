#include <optional>

#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// MLIR's export to LLVM IR crashes when one unreachable block uses a value of
// another that comes later, so at most one block may be cut off, with its
// values.
bool MayBeCut(const IndexedModule& module, const Edge& edge) {
  mlir::Block* target = edge.target();
  const auto is_behind = [&](mlir::Block* block) {
    return module.ProperlyDominates(target, block);
  };
  const bool has_other_entry =
      llvm::any_of(target->getUses(), [&](mlir::BlockOperand& use) {
        mlir::Block* from = use.getOwner()->getBlock();
        return &use != &edge.branch->getBlockOperands()[edge.index] &&
               from != target && module.IsReachable(from) && !is_behind(from);
      });
  return has_other_entry ||
         (llvm::none_of(target->getSuccessors(), is_behind) &&
          KeepsItsValues(target));
}

// Precondition: `branch` is an editable two-way branch on a known condition,
// and its other edge is the only way to at most one block. Effect: it loses
// that edge. The block stays, reachable or not.
class FoldKnownBranch : public TransformationOf<protos::FoldKnownBranch> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    branch_ = FindEditableOp(module, message().branch());
    if (!HasName(branch_, kTwoWayBranches)) return false;
    const std::optional<bool> known =
        facts.KnownCondition(branch_->getOperand(0));
    return known && MayBeCut(module, {branch_, *known ? 1U : 0U});
  }

  void Apply(Editor& editor, Facts& facts) override {
    const Edge taken = {
        branch_, *facts.KnownCondition(branch_->getOperand(0)) ? 0U : 1U};
    editor.Before(branch_);
    editor.Replace(branch_, {},
                   Vocabulary::Of(branch_).Branch(editor, taken.target(),
                                                  taken.arguments()));
  }

 private:
  mlir::Operation* branch_ = nullptr;
};

void FoldKnownBranches(FuzzerContext& context) {
  protos::FoldKnownBranch message;
  message.set_branch(context.IdOf(context.RandomOpNamed(kTwoWayBranches)));
  context.Apply(message);
}

const Registration<FoldKnownBranch> kFoldKnownBranch({
    .summary = "Removes an edge that is never taken, and leaves the code "
               "behind it unreachable.",
    .pass = {.name = "fold-known-branches",
             .run = FoldKnownBranches,
             .chance = {0, 10}},
});

}  // namespace
}  // namespace morph
