#include "protos/control_flow.pb.h"
#include "source/ir/availability.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `op` is editable, defined for all operands, and has nothing to
// do with irrelevant values. `before` is another editable op that dominates it
// or holds it, and its operands are available there.
// Effect: it moves there, and loses its facts, as it may now run more often.
class HoistOp : public TransformationOf<protos::HoistOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindEditableOp(module, message().op());
    before_ = FindEditableOp(module, message().before());
    return IsTotal(op_) && before_ && before_ != op_ &&
           WouldBeAvailable(module, before_, op_) &&
           Vocabulary::At(before_).group() == Vocabulary::At(op_).group() &&
           !facts.AnyIsIrrelevant(op_->getOperands()) &&
           !facts.AnyIsIrrelevant(op_->getResults()) &&
           llvm::all_of(op_->getOperands(), [&](mlir::Value operand) {
             return IsAvailable(module, operand, before_);
           });
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    editor.MoveHere(op_);
    facts.Forget(op_->getResult(0));
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::Operation* before_ = nullptr;
};

void HoistOps(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOp([](mlir::Operation* op) {
    return op->getNumOperands() > 0 && IsTotal(op);
  });
  if (!op) return;
  mlir::Operation* before = op->getParentOp();
  if (mlir::Block* above =
          context.module().ImmediateDominator(op->getBlock())) {
    before = &above->back();
  } else if (context.random().Percent(20)) {
    before = op->getPrevNode();
  }
  protos::HoistOp message;
  message.set_op(context.IdOf(op));
  message.set_before(context.IdOf(before));
  context.Apply(message);
}

const Registration<HoistOp> kHoistOp({
    .summary = "Moves an op that cannot trap up, or out of its region.",
    .pass = {.name = "hoist-ops", .run = HoistOps},
});

}  // namespace
}  // namespace morph
