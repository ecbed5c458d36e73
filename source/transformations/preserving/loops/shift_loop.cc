#include <cstdint>
#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/intervals.h"

namespace morph {
namespace {

// Precondition: `loop` is counted, and its bounds are known well enough to tell
// that adding `amount`, which is not 0, makes nothing overflow.
// Effect: both bounds move by the amount, and the body takes it off again.
class ShiftLoop : public TransformationOf<protos::ShiftLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop(),
                              message().dimension());
    return loop_ && message().amount() != 0 &&
           message().amount() != INT64_MIN &&
           loop_->span().IsWithin(loop_->limits()) &&
           (loop_->span() + message().amount()).IsWithin(loop_->limits()) &&
           (!loop_->affine() || (llvm::isInt<32>(message().amount()) &&
                                 loop_->HasRoomInAffineBounds()));
  }

  void Apply(Editor& editor, Facts& facts) override {
    const int64_t amount = message().amount();
    loop_->RecordVariableFacts(facts);
    loop_->MapBounds(editor, facts, 1, amount);
    loop_->ReplaceVariable(editor,
                           editor.builder().getAffineDimExpr(0) - amount,
                           "arith.subi", amount);
  }

 private:
  std::optional<CountedLoop> loop_;
};

void ShiftLoops(FuzzerContext& context) {
  const std::optional<CountedLoop> loop = CountedLoop::Choose(context);
  if (!loop) return;
  Random& random = context.random();
  const Interval span = loop->span();
  Wide amount = random.Between(-9, 9);
  if (random.Percent(40)) {
    // The loop then starts below zero, and mostly crosses it.
    amount = -span.low - random.Between(1, 5);
  } else if (!loop->variable().getType().isIndex() && random.Coin()) {
    amount = random.Coin() ? loop->limits().high - span.high
                           : loop->limits().low - span.low;
  }
  protos::ShiftLoop message;
  message.set_loop(context.IdOf(loop->op()));
  message.set_dimension(loop->dimension());
  message.set_amount(static_cast<int64_t>(amount));
  context.Apply(message);
}

const Registration<ShiftLoop> kShiftLoop({
    .summary = "Moves both bounds of a loop by a constant, often below zero.",
    .pass = {.name = "shift-loops",
             .run = ShiftLoops,
             .chance = {10, 50},
             .recommends = {"scale-loops", "hide-constants"}},
});

}  // namespace
}  // namespace morph
