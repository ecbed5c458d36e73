#include <optional>

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

mlir::TypeRange ResultTypesAround(mlir::Operation* branch) {
  return llvm::cast<mlir::FunctionOpInterface>(branch->getParentOp())
      .getResultTypes();
}

// Precondition: `branch` is an editable unconditional branch in a dead block of
// a function's own region, and its target can be reached without that block.
// For a return, a filler has the type of each result.
// Effect: the block returns, or is declared unreachable, instead.
class ReplaceDeadBranchWithExit
    : public TransformationOf<protos::ReplaceDeadBranchWithExit> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    branch_ = FindEditableOp(module, message().branch());
    if (!HasName(branch_, {"cf.br", "llvm.br"}) || !facts.IsDead(branch_) ||
        !HasName(branch_->getParentOp(), {"func.func", "llvm.func"}) ||
        module.ProperlyDominates(branch_->getBlock(),
                                 branch_->getSuccessor(0))) {
      return false;
    }
    fillers_ = FindFillers(module, message().fillers(),
                           message().unreachable() ? mlir::TypeRange()
                                                   : ResultTypesAround(branch_),
                           branch_);
    return fillers_.has_value();
  }

  void Apply(Editor& editor, Facts&) override {
    const bool is_llvm = Vocabulary::At(branch_).is_llvm();
    llvm::StringRef name = is_llvm ? "llvm.return" : "func.return";
    if (message().unreachable())
      name = is_llvm ? "llvm.unreachable" : "ub.unreachable";
    editor.Before(branch_);
    editor.Replace(branch_, {}, editor.Create(name, *fillers_, {}));
  }

 private:
  mlir::Operation* branch_ = nullptr;
  std::optional<llvm::SmallVector<mlir::Value>> fillers_;
};

void ReplaceDeadBranchesWithExits(FuzzerContext& context) {
  mlir::Operation* branch = ObtainBranch(context);
  if (!branch || !HasName(branch->getParentOp(), {"func.func", "llvm.func"}) ||
      !WelcomesTypes(context, ResultTypesAround(branch)))
    return;
  if (!context.facts().IsDead(branch)) {
    mlir::Block* block = branch->getBlock();
    protos::AddDeadBlock dead;
    dead.set_branch(context.IdOf(branch));
    dead.set_condition(context.IdOf(
        ObtainCondition(context, branch, context.random().Coin())));
    if (!context.Apply(dead)) return;
    branch = &block->getNextNode()->back();
  }
  protos::ReplaceDeadBranchWithExit message;
  message.set_branch(context.IdOf(branch));
  message.set_unreachable(context.random().Percent(25));
  if (message.unreachable() ||
      ObtainFillers(context, ResultTypesAround(branch), branch,
                    *message.mutable_fillers())) {
    context.Apply(message);
  }
}

const Registration<ReplaceDeadBranchWithExit> kReplaceDeadBranchWithExit({
    .summary = "Ends a dead block with an early return, or as unreachable.",
    .pass = {.name = "replace-dead-branches-with-exits",
             .run = ReplaceDeadBranchesWithExits,
             .chance = {0, 20},
             .recommends = {"add-dead-hazards", "inline-calls"}},
});

}  // namespace
}  // namespace morph
