#include <cstdint>
#include <limits>
#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/switch_cases.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/op_run.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// MLIR 22 lowers `scf.index_switch` through i32, so only one switch in so many
// has a case that differs from its selector in the high half alone.
constexpr int kSwitchesPerWideCase = 200;

// The verifier keeps the cases in a hash set, which reserves these.
bool IsReservedCase(int64_t value) {
  return value >= std::numeric_limits<int64_t>::max() - 1 ||
         value == std::numeric_limits<int64_t>::min();
}

// Precondition: `first` to `last` are a run that can go into a region. Before
// it, `selector` is a known index, and a filler has the type of each escaping
// value. The cases are distinct.
// Effect: the run is the case, or the default, that an `scf.index_switch`
// takes. The others are dead, and yield the fillers.
class WrapOpsInSwitch : public TransformationOf<protos::WrapOpsInSwitch> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    run_ = OpRun::Find(module, message().first(), message().last());
    if (!run_) return false;
    selector_ = FindValueAt(module, message().selector(), run_->first());
    fillers_ = FindFillers(module, message().fillers(),
                           run_->escaping().getTypes(), run_->first());
    return fillers_ && facts.KnownInteger(selector_) &&
           selector_.getType().isIndex() &&
           AreDistinctCases(message().cases(), 64) &&
           llvm::none_of(message().cases(), IsReservedCase);
  }

  void Apply(Editor& editor, Facts& facts) override {
    const llvm::SmallVector<int64_t> cases(message().cases().begin(),
                                           message().cases().end());
    const auto* taken =
        llvm::find(cases, facts.KnownInteger(selector_)->getSExtValue());
    editor.Before(run_->first());
    auto wrapper = editor.Create<mlir::scf::IndexSwitchOp>(
        run_->escaping().getTypes(), selector_, cases, cases.size());
    // The default is the first region.
    FillSides(editor, facts, *run_, wrapper,
              taken == cases.end() ? 0 : taken - cases.begin() + 1, "scf.yield",
              *fillers_);
  }

 private:
  std::optional<OpRun> run_;
  mlir::Value selector_;
  std::optional<llvm::SmallVector<mlir::Value>> fillers_;
};

void WrapOpsInSwitches(FuzzerContext& context) {
  if (!context.MayAdd("scf")) return;
  const std::optional<OpRun> run = OpRun::Choose(context);
  protos::WrapOpsInSwitch message;
  if (!run || !WelcomesTypes(context, run->escaping().getTypes()) ||
      !ObtainFillers(context, run->escaping().getTypes(), run->first(),
                     *message.mutable_fillers())) {
    return;
  }
  const int64_t selector = RandomInteger(context.random(), 16).getSExtValue();
  message.set_first(context.IdOf(run->first()));
  message.set_last(context.IdOf(run->last()));
  message.set_selector(context.IdOf(ObtainInteger(
      context, run->first(), mlir::IndexType::get(context.module().context()),
      selector)));
  *message.mutable_cases() = CasesNear(context, llvm::APInt(64, selector));
  if (context.random().Below(kSwitchesPerWideCase) == 0) {
    message.clear_cases();
    message.add_cases(selector + (int64_t{1} << 32));
  }
  context.Apply(message);
}

const Registration<WrapOpsInSwitch> kWrapOpsInSwitch({
    .summary =
        "Puts a run of ops into an `scf.index_switch` on a known selector.",
    .pass = {.name = "wrap-ops-in-switches",
             .run = WrapOpsInSwitches,
             .chance = {0, 30},
             .recommends = {"hide-constants", "add-dead-hazards"}},
});

}  // namespace
}  // namespace morph
