#include <optional>

#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/affine_condition.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/support/op_run.h"

namespace morph {
namespace {

// Precondition: `first` to `last` are a run that can go into a region. Before
// it, the condition has a known outcome, and a filler has the type of each
// escaping value.
// Effect: the run is the live side of an `affine.if`. The other side is dead,
// and yields the fillers.
class WrapOpsInAffineIf : public TransformationOf<protos::WrapOpsInAffineIf> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    run_ = OpRun::Find(module, message().first(), message().last());
    if (!run_) return false;
    guard_ =
        AffineGuard::Find(module, facts, message().condition(), run_->first());
    fillers_ = FindFillers(module, message().fillers(),
                           run_->escaping().getTypes(), run_->first());
    return guard_ && fillers_;
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(run_->first());
    FillSides(editor, facts, *run_,
              guard_->Create(editor, run_->escaping().getTypes()),
              guard_->holds() ? 0 : 1, "affine.yield", *fillers_);
  }

 private:
  std::optional<OpRun> run_;
  std::optional<AffineGuard> guard_;
  std::optional<llvm::SmallVector<mlir::Value>> fillers_;
};

void WrapOpsInAffineIfs(FuzzerContext& context) {
  if (!context.MayAdd("affine")) return;
  const std::optional<OpRun> run = OpRun::Choose(context);
  if (!run || !WelcomesOps(context, run->ops())) return;
  protos::WrapOpsInAffineIf message;
  message.set_first(context.IdOf(run->first()));
  message.set_last(context.IdOf(run->last()));
  if (!ObtainFillers(context, run->escaping().getTypes(), run->first(),
                     *message.mutable_fillers()))
    return;
  *message.mutable_condition() =
      AffineGuard::Choose(context, run->first(), context.random().Percent(70));
  context.Apply(message);
}

const Registration<WrapOpsInAffineIf> kWrapOpsInAffineIf({
    .summary = "Puts a run of ops into an `affine.if` that the range of an "
               "index decides.",
    .pass = {.name = "wrap-ops-in-affine-ifs",
             .run = WrapOpsInAffineIfs,
             .chance = {0, 30},
             .recommends = {"clone-ops-into-dead-blocks", "add-dead-hazards"}},
});

}  // namespace
}  // namespace morph
