#include <cstdint>
#include <optional>

#include "protos/loops.pb.h"
#include "source/ir/availability.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/preserving/loops/new_loop.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr uint64_t kMostTripsForConstant = 32;

// Precondition: `constant` is a known scalar integer; `space` has few trips and
// can carry a value; `term`, if given, is known and has the constant's type.
// Effect: a loop before `before` adds or xors the term, or else its induction
// variable, in each trip. It starts so that its result is a synonym of the
// constant.
class ComputeConstantInLoop
    : public TransformationOf<protos::ComputeConstantInLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    loop_ = NewLoop::Find(module, facts, message().space(), before_,
                          /*carries=*/true);
    if (!loop_ || loop_->trips() > kMostTripsForConstant) return false;
    constant_ = FindValueAt(module, message().constant(), before_);
    term_ = FindValueAt(module, message().term(), before_);
    return facts.KnownInteger(constant_) && IsStorable(constant_.getType()) &&
           (message().term() == kNoId ||
            (facts.KnownInteger(term_) &&
             term_.getType() == constant_.getType()));
  }

  void Apply(Editor& editor, Facts& facts) override {
    const mlir::Type type = constant_.getType();
    uint64_t start = facts.KnownInteger(constant_)->getZExtValue();
    for (uint64_t trip = 0; trip < loop_->trips(); ++trip) {
      const uint64_t term = term_ ? facts.KnownInteger(term_)->getZExtValue()
                                  : loop_->VariableInTrip(trip);
      start = message().xors() ? start ^ term : start - term;
    }
    const Vocabulary vocabulary = Vocabulary::At(before_);
    editor.Before(before_);
    loop_->Open(editor,
                vocabulary.Constant(editor, UniformConstant(type, start)));
    const mlir::Value term =
        term_ ? term_ : EmitIntegerCast(editor, loop_->variable(), type);
    loop_->Close(editor,
                 vocabulary.Binary(
                     editor, message().xors() ? BinaryOp::kXor : BinaryOp::kAdd,
                     loop_->arguments().front(), term));
    facts.Inherit(loop_->results().front(), constant_);
    editor.SetProduct(loop_->results().front());
  }

 private:
  mlir::Operation* before_ = nullptr;
  std::optional<NewLoop> loop_;
  mlir::Value constant_;
  mlir::Value term_;
};

void ComputeConstantsInLoops(FuzzerContext& context) {
  Random& random = context.random();
  mlir::OpOperand* use = context.RandomUse();
  if (!use || !context.facts().KnownInteger(use->get()) ||
      !IsStorable(use->get().getType()))
    return;
  // As far out as can be, or each trip of the loops around would repeat it.
  mlir::Operation* before = use->getOwner();
  while (IsAvailable(context.module(), use->get(), before->getParentOp())) {
    before = before->getParentOp();
  }
  if (Survey(context.module(), before).depth > 1 ||
      !MayNestFurther(context, before))
    return;
  const std::optional<protos::LoopSpace> space =
      NewLoop::Choose(context, before, random.Between(2, 9), /*carries=*/true);
  if (!space) return;
  protos::ComputeConstantInLoop message;
  message.set_before(context.IdOf(before));
  message.set_constant(context.IdOf(use->get()));
  *message.mutable_space() = *space;
  message.set_xors(random.Percent(20));
  if (random.Percent(30)) {
    message.set_term(context.IdOf(ObtainConstant(
        context, before, RandomConstant(random, use->get().getType()))));
  }
  OfferSynonym(context, *use, context.Apply(message).value);
}

const Registration<ComputeConstantInLoop> kComputeConstantInLoop({
    .summary = "Computes a known integer in a short structured loop.",
    .pass = {.name = "compute-constants-in-loops",
             .run = ComputeConstantsInLoops,
             .recommends = {"replace-fors-with-whiles",
                            "add-swapped-carried-values",
                            "change-induction-types",
                            "duplicate-carried-values"}},
});

}  // namespace
}  // namespace morph
