#include "protos/control_flow.pb.h"
#include "source/transformations/control_flow/edges.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `branch` is an editable two-way branch on a known condition.
// Effect: it loses the edge that is never taken. The blocks behind that edge
// stay, reachable or not.
class FoldKnownBranch : public TransformationOf<protos::FoldKnownBranch> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    branch_ = FindEditableOp(module, message().branch());
    return HasName(branch_, kTwoWayBranches) &&
           facts.KnownCondition(branch_->getOperand(0));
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
