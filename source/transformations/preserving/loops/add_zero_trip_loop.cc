#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/dead_body.h"
#include "source/transformations/preserving/loops/loop_values.h"
#include "source/transformations/preserving/loops/new_loop.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `space` has no trips; the carried values are scalars or vectors
// that are available at `before`, and there are none for an `scf.parallel`.
// Effect: such a loop stands before it. Its body is dead, and each result is a
// synonym of the value that it started from.
class AddZeroTripLoop : public TransformationOf<protos::AddZeroTripLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    loop_ = NewLoop::Find(module, facts, message().space(), before_,
                          !message().carried().empty());
    if (!loop_ || loop_->trips() != 0) return false;
    for (const Id id : message().carried()) {
      carried_.push_back(FindValueAt(module, id, before_));
    }
    return llvm::all_of(carried_, IsCheapToCarry);
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    loop_->Open(editor, carried_);
    loop_->Close(editor, loop_->arguments());
    facts.MarkDead(loop_->body());
    for (auto [result, initial] : llvm::zip(loop_->results(), carried_)) {
      facts.Inherit(result, initial);
      editor.SetProduct(result);
    }
  }

 private:
  mlir::Operation* before_ = nullptr;
  std::optional<NewLoop> loop_;
  llvm::SmallVector<mlir::Value> carried_;
};

void AddZeroTripLoops(FuzzerContext& context) {
  mlir::OpOperand* use = context.RandomUse();
  if (!use || !MayNestFurther(context, use->getOwner())) return;
  mlir::Operation* before = use->getOwner();
  const bool carries =
      IsCheapToCarry(use->get()) && context.random().Percent(60);
  const std::optional<protos::LoopSpace> space =
      NewLoop::Choose(context, before, 0, carries);
  if (!space) return;
  protos::AddZeroTripLoop message;
  message.set_before(context.IdOf(before));
  *message.mutable_space() = *space;
  if (carries) message.add_carried(context.IdOf(use->get()));
  const Applied added = context.Apply(message);
  if (!added) return;
  mlir::Block* body = &before->getPrevNode()->getRegions().back().front();
  if (carries) OfferSynonym(context, *use, added.value);
  FillDeadBody(context, body);
  if (carries) PassAnotherValue(context, body);
}

const Registration<AddZeroTripLoop> kAddZeroTripLoop({
    .summary = "Adds a loop that makes no trip, whose body is dead.",
    .pass = {.name = "add-zero-trip-loops",
             .run = AddZeroTripLoops,
             .chance = {10, 40},
             .recommends = {"clone-ops-into-dead-blocks", "add-dead-hazards",
                            "add-stores", "scale-loops",
                            "replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
