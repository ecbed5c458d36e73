#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/op_run.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `first` to `last` are a run that can go into a region. Before
// it, `condition` is known, and a filler has the type of each escaping value.
// Effect: the run is the live side of an `scf.if`, which yields the escaping
// values. The other side is dead, and yields the fillers.
class WrapOpsInIf : public TransformationOf<protos::WrapOpsInIf> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    run_ = OpRun::Find(module, message().first(), message().last());
    if (!run_) return false;
    for (const mlir::Type type : run_->escaping().getTypes()) {
      mlir::Value filler;
      if (llvm::none_of(message().fillers(), [&](Id id) {
            filler = FindValueAt(module, id, run_->first());
            return filler && filler.getType() == type;
          })) {
        return false;
      }
      fillers_.push_back(filler);
    }
    condition_ = FindValueAt(module, message().condition(), run_->first());
    return facts.KnownCondition(condition_).has_value();
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(run_->first());
    auto wrapper = editor.Create<mlir::scf::IfOp>(
        run_->escaping().getTypes(), condition_, /*addThenBlock=*/true,
        /*addElseBlock=*/true);
    mlir::Block* live = wrapper.thenBlock();
    mlir::Block* dead = wrapper.elseBlock();
    if (!*facts.KnownCondition(condition_)) std::swap(live, dead);

    editor.AtEnd(live);
    run_->MoveHere(editor);
    editor.Create<mlir::scf::YieldOp>(run_->escaping());
    editor.AtEnd(dead);
    editor.Create<mlir::scf::YieldOp>(fillers_);
    facts.MarkDead(dead);
    run_->RedirectUses(editor, facts, wrapper, wrapper.getResults());
  }

 private:
  std::optional<OpRun> run_;
  mlir::Value condition_;
  llvm::SmallVector<mlir::Value> fillers_;
};

void WrapOpsInIfs(FuzzerContext& context) {
  if (!context.MayAdd("scf")) return;
  const std::optional<OpRun> run = OpRun::Choose(context);
  if (!run) return;
  protos::WrapOpsInIf message;
  message.set_first(context.IdOf(run->first()));
  message.set_last(context.IdOf(run->last()));
  llvm::SmallVector<mlir::Type> filled;
  for (const mlir::Type type : run->escaping().getTypes()) {
    if (llvm::is_contained(filled, type)) continue;
    const mlir::Value filler = ObtainAnyValue(context, run->first(), type);
    if (!filler) return;
    message.add_fillers(context.IdOf(filler));
    filled.push_back(type);
  }
  message.set_condition(context.IdOf(
      ObtainCondition(context, run->first(), context.random().Percent(70))));
  context.Apply(message);
}

const Registration<WrapOpsInIf> kWrapOpsInIf({
    .summary = "Puts a run of ops into an `scf.if` on a known condition.",
    .pass = {.name = "wrap-ops-in-ifs",
             .run = WrapOpsInIfs,
             .chance = {10, 50},
             .recommends = {"replace-irrelevant-uses", "hide-constants"}},
});

}  // namespace
}  // namespace morph
