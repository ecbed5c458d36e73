#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/preserving/loops/loop_values.h"
#include "source/transformations/preserving/loops/new_loop.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/op_run.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `first` to `last` are a run that can go into a region and does
// not allocate on the stack. `space` has one trip. Before the run, a filler has
// the type of each escaping value. An `scf.parallel` takes no escaping values,
// and neither it nor an `affine.for` takes tensors.
// Effect: the run is the body of the loop, which carries the escaping values
// out. The induction variable is a synonym of the lower bound.
class WrapOpsInLoop : public TransformationOf<protos::WrapOpsInLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    run_ = OpRun::Find(module, message().first(), message().last());
    if (!run_ || run_->AllocatesOnStack()) return false;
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
    loop_ = NewLoop::Find(module, facts, message().space(), run_->first(),
                          !fillers_.empty());
    return loop_ && loop_->trips() == 1 &&
           (loop_->AllowsTensors() ||
            llvm::none_of(run_->ops(), TouchesTensors));
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(run_->first());
    loop_->Open(editor, fillers_);
    run_->MoveHere(editor);
    loop_->Close(editor, run_->escaping());
    for (auto [argument, filler, escaping] :
         llvm::zip(loop_->arguments(), fillers_, run_->escaping())) {
      editor.NameAfter(argument, escaping, /*copy=*/1);
      if (facts.IsIrrelevant(filler)) facts.MarkIrrelevant(argument);
    }
    run_->RedirectUses(editor, facts, loop_->op(), loop_->results());
    facts.Inherit(loop_->variable(), loop_->lower());
    editor.SetProduct(loop_->variable());
  }

 private:
  std::optional<OpRun> run_;
  std::optional<NewLoop> loop_;
  llvm::SmallVector<mlir::Value> fillers_;
};

void WrapOpsInLoops(FuzzerContext& context) {
  const std::optional<OpRun> run = OpRun::Choose(context);
  // A buffer or a tensor that a loop carries often defeats bufferization.
  if (!run || run->AllocatesOnStack() ||
      !llvm::all_of(run->escaping(), IsCheapToCarry) ||
      (llvm::any_of(run->ops(), TouchesTensors) &&
       !context.random().Percent(20))) {
    return;
  }
  const std::optional<protos::LoopSpace> space =
      NewLoop::Choose(context, run->first(), 1, !run->escaping().empty());
  if (!space) return;
  protos::WrapOpsInLoop message;
  message.set_first(context.IdOf(run->first()));
  message.set_last(context.IdOf(run->last()));
  *message.mutable_space() = *space;
  llvm::SmallDenseSet<mlir::Type> filled;
  for (const mlir::Type type : run->escaping().getTypes()) {
    if (!filled.insert(type).second) continue;
    message.add_fillers(
        context.IdOf(ObtainAnyValue(context, run->first(), type)));
  }
  OfferToSomeUse(context, context.module().FindValue(space->lower()),
                 context.Apply(message).value);
}

const Registration<WrapOpsInLoop> kWrapOpsInLoop({
    .summary = "Puts a run of ops into a loop of one trip.",
    .pass = {.name = "wrap-ops-in-loops",
             .run = WrapOpsInLoops,
             .chance = {10, 40},
             .recommends = {"shift-loops", "split-loops",
                            "add-invariant-carried-values"}},
});

}  // namespace
}  // namespace morph
