#include <optional>

#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// The new edge leaves every block's dominators as they are.
bool KeepsDominators(const IndexedModule& module, mlir::Block* from,
                     mlir::Block* to) {
  if (!to || to->getParent() != from->getParent()) return false;
  mlir::Block* dominator = module.ImmediateDominator(to);
  return dominator && !HasName(&to->front(), {"llvm.landingpad"}) &&
         (dominator == from || module.ProperlyDominates(dominator, from));
}

// Precondition: `branch` is an editable unconditional branch, at which
// `condition` is known. The immediate dominator of `target` dominates it, and a
// filler has the type of each argument of `target`.
// Effect: the branch becomes conditional, with an edge to `target` that is
// never taken: a break, a continue, or a new loop.
class AddDeadEdge : public TransformationOf<protos::AddDeadEdge> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    branch_ = FindEditableOp(module, message().branch());
    condition_ = FindValueAt(module, message().condition(), branch_);
    target_ = module.FindBlock(message().target());
    if (!HasName(branch_, kUnconditionalBranches) ||
        !facts.KnownCondition(condition_) ||
        !KeepsDominators(module, branch_->getBlock(), target_)) {
      return false;
    }
    fillers_ = FindFillers(module, message().fillers(),
                           target_->getArgumentTypes(), branch_);
    return fillers_.has_value();
  }

  void Apply(Editor& editor, Facts& facts) override {
    AddSecondEdge(editor, branch_, condition_,
                  *facts.KnownCondition(condition_), target_, *fillers_);
  }

 private:
  mlir::Operation* branch_ = nullptr;
  mlir::Value condition_;
  mlir::Block* target_ = nullptr;
  std::optional<llvm::SmallVector<mlir::Value>> fillers_;
};

void AddDeadEdges(FuzzerContext& context) {
  mlir::Operation* branch = ObtainBranch(context);
  if (!branch) return;
  // The edges of its dominators lead to the headers and exits of its loops.
  llvm::SmallVector<mlir::Block*> targets;
  for (mlir::Block* block = branch->getBlock(); block && targets.size() < 8;
       block = context.module().ImmediateDominator(block)) {
    llvm::append_range(targets, block->getSuccessors());
  }
  mlir::Block* target = context.random().Pick(targets);
  // In a new loop, bufferization wants to copy the unranked tensors that
  // programs print, and cannot.
  const bool makes_loop =
      target == branch->getBlock() ||
      context.module().ProperlyDominates(target, branch->getBlock());
  if (makes_loop && !context.module().OpsNamed("tensor.cast").empty() &&
      !context.random().Percent(5))
    return;
  protos::AddDeadEdge message;
  if (!KeepsDominators(context.module(), branch->getBlock(), target) ||
      !WelcomesTypes(context, target->getArgumentTypes()) ||
      !ObtainFillers(context, target->getArgumentTypes(), branch,
                     *message.mutable_fillers())) {
    return;
  }
  message.set_branch(context.IdOf(branch));
  message.set_target(context.IdOf(target));
  message.set_condition(
      context.IdOf(ObtainCondition(context, branch, context.random().Coin())));
  context.Apply(message);
}

const Registration<AddDeadEdge> kAddDeadEdge({
    .summary = "Adds a break, a continue or a back edge that is never taken.",
    .pass = {.name = "add-dead-edges",
             .run = AddDeadEdges,
             .chance = {0, 40},
             .recommends = {"add-block-arguments", "hide-constants"}},
});

}  // namespace
}  // namespace morph
