#include <cstdint>
#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/preserving/loops/independence.h"
#include "source/transformations/support/intervals.h"

namespace morph {
namespace {

// Precondition: `loop` is counted, with two or more trips that are known and
// independent of each other, and its bounds fit 32 bits.
// Effect: the body takes the variable from the sum of its first and last value,
// so the trips run backwards.
class ReverseLoop : public TransformationOf<protos::ReverseLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop(),
                              message().dimension());
    if (!loop_ || loop_->trips().value_or(0) < 2) return false;
    sum_ = (2 * loop_->interval(CountedLoop::kLower).low) +
           ((*loop_->trips() - 1) * loop_->interval(CountedLoop::kStep).low);
    return loop_->span().IsWithin({INT32_MIN, INT32_MAX}) &&
           HasIndependentTrips(*loop_);
  }

  void Apply(Editor& editor, Facts& facts) override {
    const auto sum = static_cast<int64_t>(sum_);
    loop_->RecordVariableFacts(facts);
    loop_->ReplaceVariable(editor, sum - editor.builder().getAffineDimExpr(0),
                           "arith.subi", sum,
                           /*constant_first=*/true);
  }

 private:
  std::optional<CountedLoop> loop_;
  Wide sum_ = 0;
};

void ReverseLoops(FuzzerContext& context) {
  const std::optional<CountedLoop> loop = CountedLoop::Choose(context);
  if (!loop) return;
  protos::ReverseLoop message;
  message.set_loop(context.IdOf(loop->op()));
  message.set_dimension(loop->dimension());
  context.Apply(message);
}

const Registration<ReverseLoop> kReverseLoop({
    .summary = "Runs the independent trips of a loop in the opposite order.",
    .pass = {.name = "reverse-loops", .run = ReverseLoops},
});

}  // namespace
}  // namespace morph
