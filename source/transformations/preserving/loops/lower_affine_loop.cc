#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/loops.pb.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/memory_steps.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `loop` is an `affine.for` whose variable no affine op relies
// on. Effect: it is an `scf.for`, with its bounds computed by `arith` ops.
class LowerAffineLoop : public TransformationOf<protos::LowerAffineLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop());
    return loop_ && loop_->affine() && !FeedsAffineOp(loop_->variable());
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::affine::AffineForOp op = loop_->affine();
    loop_->RecordVariableFacts(facts);
    editor.Before(op);
    const mlir::Value lower =
        ExpandAffineExtreme(editor, op.getLowerBoundMap(),
                            op.getLowerBoundOperands(), /*smallest=*/false);
    const mlir::Value upper =
        ExpandAffineExtreme(editor, op.getUpperBoundMap(),
                            op.getUpperBoundOperands(), /*smallest=*/true);
    const mlir::Value step = IndexConstant(editor, op.getStepAsInt());
    HandOverBody(editor, op,
                 CreateWithoutBlocks<mlir::scf::ForOp>(editor, lower, upper,
                                                       step, op.getInits()),
                 "scf.yield");
  }

 private:
  std::optional<CountedLoop> loop_;
};

// Lowers the affine accesses and arithmetic that use the index, last first.
void LowerAffineUsers(FuzzerContext& context, mlir::Value index, int& budget) {
  if (!llvm::hasNItemsOrLess(index.getUses(), budget)) return;
  const auto users = llvm::map_to_vector(
      SortedUses(context.module(), index),
      [&](mlir::OpOperand* use) { return context.IdOf(use->getOwner()); });
  budget -= users.size();
  for (const Id id : users) {
    mlir::Operation* user = context.module().FindOp(id);
    if (HasName(user, {"affine.load", "affine.store"})) {
      LowerAffineAccessStep(context, user);
    } else if (HasName(user, {"affine.apply", "affine.min", "affine.max"})) {
      LowerAffineUsers(context, user->getResult(0), budget);
      protos::LowerAffineArithmetic message;
      message.set_op(id);
      context.Apply(message);
    }
  }
}

void LowerAffineLoops(FuzzerContext& context) {
  auto loop = context.RandomOp<mlir::affine::AffineForOp>();
  if (!loop || !context.MayAdd("scf")) return;
  int budget = context.random().Below(8);
  LowerAffineUsers(context, loop.getInductionVar(), budget);
  protos::LowerAffineLoop message;
  message.set_loop(context.IdOf(loop.getOperation()));
  context.Apply(message);
}

const Registration<LowerAffineLoop> kLowerAffineLoop({
    .summary = "Turns an `affine.for` into an `scf.for`.",
    .pass = {.name = "lower-affine-loops",
             .run = LowerAffineLoops,
             .chance = {0, 25},
             .recommends = {"parallelize-loops", "change-induction-types"}},
});

}  // namespace
}  // namespace morph
