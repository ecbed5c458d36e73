#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "protos/loops.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/loops/loop_values.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `op` is in the second region of an `scf.while`, has no region
// and no effect, gives one scalar or vector, and reads only that region's
// arguments and values from outside, none irrelevant. `filler` has its type and
// is available at the `scf.condition`.
// Effect: the first region computes the op, in an `scf.if` on the loop's own
// condition, and forwards its result, or the filler when the loop ends.
class MoveOpIntoLoopTest : public TransformationOf<protos::MoveOpIntoLoopTest> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    if (!op_ || op_->getNumResults() != 1 ||
        !IsCheapToCarry(op_->getResult(0)) || op_->getNumRegions() ||
        !IsFamiliar(op_) || !mlir::isMemoryEffectFree(op_)) {
      return false;
    }
    values_ = LoopValues::Find(module, module.IdOf(op_->getParentOp()),
                               /*forwarded=*/true);
    if (!values_ || op_->getBlock() != values_->block() ||
        facts.IsIrrelevant(values_->passer()->getOperand(0))) {
      return false;
    }
    for (mlir::Value operand : op_->getOperands()) {
      if (operand.getParentBlock() != op_->getBlock()) continue;
      if (operand.getDefiningOp()) return false;
      mapping_.map(operand, values_->EntryOf(operand).passed->get());
      if (facts.IsIrrelevant(mapping_.lookup(operand))) return false;
    }
    filler_ = FindValueAt(module, message().filler(), values_->passer());
    // A division may trap where an abort before it would have come first.
    return filler_ && filler_.getType() == op_->getResult(0).getType() &&
           (mlir::isSpeculatable(op_) || !op_->getPrevNode());
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::Operation* condition = values_->passer();
    editor.Before(condition);
    auto guard = editor.Create<mlir::scf::IfOp>(
        filler_.getType(), condition->getOperand(0),
        /*addThenBlock=*/true, /*addElseBlock=*/true);
    editor.AtEnd(guard.thenBlock());
    editor.Create<mlir::scf::YieldOp>(
        editor.Clone(op_, mapping_)->getResults());
    editor.AtEnd(guard.elseBlock());
    editor.Create<mlir::scf::YieldOp>(filler_);
    if (facts.IsDead(op_)) facts.MarkDead(guard.thenBlock());

    const mlir::Value argument = values_->Append(editor, filler_).argument;
    values_->Pass(editor, guard.getResult(0));
    editor.Replace(op_, argument);
    editor.SetProduct(argument);
  }

 private:
  mlir::Operation* op_ = nullptr;
  std::optional<LoopValues> values_;
  mlir::IRMapping mapping_;
  mlir::Value filler_;
};

void MoveOpsIntoLoopTests(FuzzerContext& context) {
  auto loop = context.RandomOp<mlir::scf::WhileOp>();
  if (!loop || !MayNestFurther(context, loop.getConditionOp())) return;
  mlir::Operation* op = context.random().Coin()
                            ? &loop.getAfterBody()->front()
                            : loop.getYieldOp()->getPrevNode();
  if (!op || op->getNumResults() != 1 || !op->getNumOperands() ||
      !IsCheapToCarry(op->getResult(0)))
    return;
  protos::MoveOpIntoLoopTest message;
  message.set_op(context.IdOf(op));
  message.set_filler(context.IdOf(ObtainAnyValue(context, loop.getConditionOp(),
                                                 op->getResult(0).getType())));
  context.Apply(message);
}

const Registration<MoveOpIntoLoopTest> kMoveOpIntoLoopTest({
    .summary = "Moves an op from the body of an `scf.while` to its test, under "
               "the loop's condition.",
    .pass = {.name = "move-ops-into-loop-tests",
             .run = MoveOpsIntoLoopTests,
             .recommends = {"duplicate-carried-values"}},
});

}  // namespace
}  // namespace morph
