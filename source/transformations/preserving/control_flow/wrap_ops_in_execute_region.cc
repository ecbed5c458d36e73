#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/support/op_run.h"

namespace morph {
namespace {

// Precondition: `first` to `last` are a run that can go into a region.
// Effect: the run is the body of an `scf.execute_region`, where blocks may be
// added.
class WrapOpsInExecuteRegion
    : public TransformationOf<protos::WrapOpsInExecuteRegion> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    run_ = OpRun::Find(module, message().first(), message().last());
    return run_.has_value();
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(run_->first());
    FillSides(editor, facts, *run_,
              editor.Create<mlir::scf::ExecuteRegionOp>(
                  run_->escaping().getTypes(), message().no_inline()),
              /*live_region=*/0, "scf.yield", {});
  }

 private:
  std::optional<OpRun> run_;
};

void WrapOpsInExecuteRegions(FuzzerContext& context) {
  if (!context.MayAdd("scf")) return;
  const std::optional<OpRun> run = OpRun::Choose(context);
  if (!run || !WelcomesTypes(context, run->escaping().getTypes())) return;
  protos::WrapOpsInExecuteRegion message;
  message.set_first(context.IdOf(run->first()));
  message.set_last(context.IdOf(run->last()));
  message.set_no_inline(context.random().Percent(30));
  context.Apply(message);
}

const Registration<WrapOpsInExecuteRegion> kWrapOpsInExecuteRegion({
    .summary = "Puts a run of ops into an `scf.execute_region`.",
    .pass = {.name = "wrap-ops-in-execute-regions",
             .run = WrapOpsInExecuteRegions,
             .chance = {0, 30},
             .recommends = {"split-blocks", "replace-ifs-with-blocks"}},
});

}  // namespace
}  // namespace morph
