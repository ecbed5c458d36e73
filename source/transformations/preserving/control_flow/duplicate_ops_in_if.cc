#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/op_run.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `first` to `last` are a run that can go into a region, and
// `condition` is available and safe to branch on before it.
// Effect: the run is one side of an `scf.if`, and a copy of it is the other.
class DuplicateOpsInIf : public TransformationOf<protos::DuplicateOpsInIf> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    run_ = OpRun::Find(module, message().first(), message().last());
    if (!run_) return false;
    condition_ = FindValueAt(module, message().condition(), run_->first());
    return IsSafeToBranchOn(facts, condition_, run_->first());
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(run_->first());
    auto wrapper = editor.Create<mlir::scf::IfOp>(
        run_->escaping().getTypes(), condition_, /*addThenBlock=*/true,
        /*addElseBlock=*/true);
    editor.AtEnd(wrapper.thenBlock());
    run_->MoveHere(editor);
    mlir::Operation* yield =
        editor.Create<mlir::scf::YieldOp>(run_->escaping());
    editor.AtEnd(wrapper.elseBlock());
    mlir::IRMapping mapping;
    for (mlir::Operation* op : run_->ops())
      editor.Clone(op, mapping, /*copy=*/1);
    editor.Clone(yield, mapping, /*copy=*/1);
    facts.CopyToClones(mapping);
    run_->RedirectUses(editor, facts, wrapper, wrapper.getResults());
  }

 private:
  std::optional<OpRun> run_;
  mlir::Value condition_;
};

void DuplicateOpsInIfs(FuzzerContext& context) {
  if (!context.MayAdd("scf")) return;
  const std::optional<OpRun> run = OpRun::Choose(context);
  if (!run || !WelcomesTypes(context, run->escaping().getTypes()) ||
      !llvm::all_of(run->ops(),
                    [](mlir::Operation* op) { return HasAtMostOps(op, 10); })) {
    return;
  }
  protos::DuplicateOpsInIf message;
  message.set_first(context.IdOf(run->first()));
  message.set_last(context.IdOf(run->last()));
  message.set_condition(
      context.IdOf(ObtainAnyCondition(context, run->first())));
  context.Apply(message);
}

const Registration<DuplicateOpsInIf> kDuplicateOpsInIf({
    .summary = "Puts a run of ops on both sides of an `scf.if`.",
    .pass = {.name = "duplicate-ops-in-ifs",
             .run = DuplicateOpsInIfs,
             .chance = {0, 40},
             .recommends = {"propagate-ops-into-ifs", "sink-ops",
                            "swap-branches"}},
});

}  // namespace
}  // namespace morph
