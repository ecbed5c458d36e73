#include <optional>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/preserving/loops/loop_values.h"
#include "source/transformations/preserving/loops/new_loop.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kLargestLoopToMakeWhile = 200;

// Precondition: `loop` is an `scf.for` whose variable cannot overflow, and
// whose body is of modest size and does not allocate on the stack. To count
// down, it is signed, and its bounds can be negated. Effect: an `scf.while`
// carries the variable, or its negation, and steps it.
class ReplaceForWithWhile
    : public TransformationOf<protos::ReplaceForWithWhile> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop());
    if (!loop_ || !llvm::isa<mlir::scf::ForOp>(loop_->op()) ||
        !loop_->span().IsWithin(loop_->limits()) ||
        !HasAtMostOps(loop_->op(), kLargestLoopToMakeWhile)) {
      return false;
    }
    // Unlike a `for`, a `while` does not release the stack after each trip.
    bool allocates = false;
    loop_->body()->walk([&](mlir::memref::AllocaOp) { allocates = true; });
    return !allocates &&
           (!message().counts_down() ||
            (!loop_->is_unsigned() && loop_->span().low > loop_->limits().low));
  }

  void Apply(Editor& editor, Facts& facts) override {
    using Predicate = mlir::arith::CmpIPredicate;
    auto op = llvm::cast<mlir::scf::ForOp>(loop_->op());
    const bool down = message().counts_down();
    loop_->RecordVariableFacts(facts);
    if (down)
      loop_->ReplaceVariable(editor, nullptr, "arith.subi", 0,
                             /*constant_first=*/true);

    mlir::Operation* yield = loop_->body()->getTerminator();
    editor.Before(yield);
    const mlir::Value next = Vocabulary::At(op).Binary(
        editor, down ? BinaryOp::kSubtract : BinaryOp::kAdd, loop_->variable(),
        op.getStep());
    editor.Modify(yield, [&] { yield->insertOperands(0, next); });

    editor.Before(op);
    const mlir::Value start =
        EmitLinear(editor, facts, op.getLowerBound(), down ? -1 : 1, 0);
    const mlir::Value bound =
        EmitLinear(editor, facts, op.getUpperBound(), down ? -1 : 1, 0);
    const Predicate predicate = down                   ? Predicate::sgt
                                : loop_->is_unsigned() ? Predicate::ult
                                                       : Predicate::slt;
    HandOverBody(
        editor, op,
        CreateCountingWhile(editor, start, op.getInitArgs(), predicate, bound),
        "scf.yield");
  }

 private:
  std::optional<CountedLoop> loop_;
};

void ReplaceForsWithWhiles(FuzzerContext& context) {
  auto loop = context.RandomOp<mlir::scf::ForOp>();
  // Bufferization gives up on more tensors in a `while` than in a `for`.
  if (!loop || !llvm::all_of(loop.getResults(), IsCheapToCarry)) return;
  protos::ReplaceForWithWhile message;
  message.set_loop(context.IdOf(loop.getOperation()));
  message.set_counts_down(context.random().Percent(30));
  context.Apply(message);
}

const Registration<ReplaceForWithWhile> kReplaceForWithWhile({
    .summary = "Turns an `scf.for` into an `scf.while` that counts up or down.",
    .pass = {.name = "replace-fors-with-whiles",
             .run = ReplaceForsWithWhiles,
             .chance = {0, 25},
             .recommends = {"move-ops-into-loop-tests",
                            "duplicate-carried-values",
                            "permute-carried-values"}},
});

}  // namespace
}  // namespace morph
