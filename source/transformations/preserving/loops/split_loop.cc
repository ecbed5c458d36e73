#include <algorithm>
#include <cstdint>
#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/intervals.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

constexpr int kLargestLoopToSplit = 30;

// Precondition: `loop` is counted and small, and its lower bound and its step
// are known; the index after `trips` trips fits its type.
// Effect: a copy before it makes the trips below that index, and hands its
// results to the loop, which starts there. Either may then make no trip.
class SplitLoop : public TransformationOf<protos::SplitLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop());
    if (!loop_ || !HasAtMostOps(loop_->op(), kLargestLoopToSplit)) return false;
    const Interval lower = loop_->interval(CountedLoop::kLower);
    const Interval step = loop_->interval(CountedLoop::kStep);
    middle_ = lower.low + (step.low * message().trips());
    return lower.IsSingle() && step.IsSingle() &&
           middle_ + step.low - 1 <= loop_->limits().high;
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::Operation* op = loop_->op();
    mlir::IRMapping mapping;
    editor.Before(op);
    mlir::Operation* first = editor.Clone(op, mapping);
    // These may be the initial values, of which less is known.
    for (const mlir::Value result : op->getResults()) mapping.erase(result);
    facts.CopyToClones(mapping);
    for (auto [use, result] :
         llvm::zip(op->getOpOperands().take_back(op->getNumResults()),
                   first->getResults())) {
      editor.SetOperand(use, result);
    }
    const bool needs_minimum =
        middle_ > loop_->interval(CountedLoop::kUpper).low;
    if (loop_->affine()) {
      MeetInMaps(editor, llvm::cast<mlir::affine::AffineForOp>(first),
                 needs_minimum);
    } else {
      MeetInOperands(editor, first, needs_minimum);
    }
  }

 private:
  void MeetInMaps(Editor& editor, mlir::affine::AffineForOp first,
                  bool needs_minimum) const {
    const mlir::AffineMap upper = first.getUpperBoundMap();
    const auto middle = static_cast<int64_t>(middle_);
    editor.Modify(first, [&] {
      if (!needs_minimum) return first.setConstantUpperBound(middle);
      first.setUpperBoundMap(upper.insertResult(
          editor.builder().getAffineConstantExpr(middle), 0));
    });
    editor.Modify(loop_->op(),
                  [&] { loop_->affine().setConstantLowerBound(middle); });
  }

  void MeetInOperands(Editor& editor, mlir::Operation* first,
                      bool needs_minimum) const {
    const mlir::Type type = loop_->variable().getType();
    mlir::OpOperand& upper = first->getOpOperand(
        loop_->operand(CountedLoop::kUpper).getOperandNumber());
    editor.Before(first);
    mlir::Value middle = editor.Create<mlir::arith::ConstantOp>(
        UniformConstant(type, static_cast<int64_t>(middle_)));
    editor.SetOperand(loop_->operand(CountedLoop::kLower), middle);
    if (needs_minimum) {
      middle = editor
                   .Create(loop_->is_unsigned() ? "arith.minui" : "arith.minsi",
                           {middle, upper.get()}, type)
                   ->getResult(0);
    }
    editor.SetOperand(upper, middle);
  }

  std::optional<CountedLoop> loop_;
  Wide middle_ = 0;
};

void SplitLoops(FuzzerContext& context) {
  const std::optional<CountedLoop> loop = CountedLoop::Choose(context);
  if (!loop) return;
  protos::SplitLoop message;
  message.set_loop(context.IdOf(loop->op()));
  message.set_trips(context.random().Below(
      std::min<uint64_t>(loop->trips().value_or(4), 100) + 2));
  context.Apply(message);
}

const Registration<SplitLoop> kSplitLoop({
    .summary = "Splits the trips of a loop between it and a copy.",
    .pass = {.name = "split-loops",
             .run = SplitLoops,
             .chance = {0, 30},
             .recommends = {"make-affine-bounds-symbolic", "hide-constants"}},
});

}  // namespace
}  // namespace morph
