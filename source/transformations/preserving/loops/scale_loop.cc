#include <cstdint>
#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/intervals.h"

namespace morph {
namespace {

constexpr uint32_t kLargestLoopFactor = 64;

// Precondition: `loop` is counted; `factor` is 2 to 64 and more than `slack`;
// nothing overflows when the bounds and the step are multiplied by it.
// Effect: they are, `slack` comes off the upper bound, and the body divides.
class ScaleLoop : public TransformationOf<protos::ScaleLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop(),
                              message().dimension());
    const Wide factor = message().factor();
    if (!loop_ || factor < 2 || factor > kLargestLoopFactor ||
        message().slack() >= factor)
      return false;
    const Interval span = loop_->span();
    const Interval scaled = {(span.low * factor) - message().slack(),
                             (span.high + 1) * factor};
    return scaled.IsWithin(loop_->limits()) &&
           loop_->interval(CountedLoop::kStep).high * factor <=
               LimitsOf(loop_->variable().getType()).high &&
           (!loop_->affine() || loop_->HasRoomInAffineBounds());
  }

  void Apply(Editor& editor, Facts& facts) override {
    const int64_t factor = message().factor();
    loop_->RecordVariableFacts(facts);
    loop_->MapBounds(editor, facts, factor, 0, message().slack());
    loop_->ReplaceVariable(
        editor, editor.builder().getAffineDimExpr(0).floorDiv(factor),
        loop_->is_unsigned() ? "arith.divui" : "arith.divsi", factor);
  }

 private:
  std::optional<CountedLoop> loop_;
};

void ScaleLoops(FuzzerContext& context) {
  const std::optional<CountedLoop> loop = CountedLoop::Choose(context);
  // Indices stay small, so that the variant holds at any width of `index`.
  if (!loop || loop->interval(CountedLoop::kStep).low > 16) return;
  protos::ScaleLoop message;
  message.set_loop(context.IdOf(loop->op()));
  message.set_dimension(loop->dimension());
  message.set_factor(context.random().Pick({2, 2, 3, 4, 5, 8}));
  message.set_slack(context.random().Below(message.factor()));
  context.Apply(message);
}

const Registration<ScaleLoop> kScaleLoop({
    .summary = "Multiplies the bounds and the step of a loop by a constant.",
    .pass = {.name = "scale-loops",
             .run = ScaleLoops,
             .chance = {10, 40},
             .recommends = {"shift-loops", "hide-constants"}},
});

}  // namespace
}  // namespace morph
