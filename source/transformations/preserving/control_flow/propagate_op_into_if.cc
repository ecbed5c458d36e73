#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/availability.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: the use is by a rewritable op, of a result of an `scf.if` in
// its block. The op is defined for all operands, or has no effect and comes
// straight after. Its other operands are results too, or are available at the
// `scf.if`, whose sides yield nothing irrelevant. No affine op relies on
// either. Effect: each side ends in a copy of the op, and yields it as a new
// result.
class PropagateOpIntoIf : public TransformationOf<protos::PropagateOpIntoIf> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    mlir::OpOperand* use = FindUse(module, message().use());
    op_ = FindRewritableOp(module, facts, message().use().op());
    if (!use || !IsRepeatable(op_)) return false;
    if_ = use->get().getDefiningOp<mlir::scf::IfOp>();
    return if_ && !AnyFeedsAffineOp(op_->getResults()) &&
           if_->getBlock() == op_->getBlock() &&
           (IsTotal(op_) || if_->getNextNode() == op_) &&
           !AnyFeedsAffineOp(if_.getResults()) &&
           !facts.AnyIsIrrelevant(if_.thenYield().getOperands()) &&
           !facts.AnyIsIrrelevant(if_.elseYield().getOperands()) &&
           llvm::all_of(op_->getOperands(), [&](mlir::Value operand) {
             return operand.getDefiningOp() == if_ ||
                    IsAvailable(module, operand, if_);
           });
  }

  void Apply(Editor& editor, Facts&) override {
    auto types = llvm::to_vector(if_.getResultTypes());
    types.push_back(op_->getResult(0).getType());
    editor.Before(if_);
    auto wider = editor.Create<mlir::scf::IfOp>(types, if_.getCondition(),
                                                /*addThenBlock=*/false,
                                                /*addElseBlock=*/false);
    for (const int index : {0, 1}) {
      mlir::Block* side = &if_->getRegion(index).front();
      mlir::Operation* yield = &side->back();
      mlir::IRMapping mapping;
      mapping.map(if_.getResults(), yield->getOperands());
      editor.Before(yield);
      mlir::Operation* copy = editor.Clone(op_, mapping, index);
      editor.Modify(yield, [&] {
        yield->insertOperands(yield->getNumOperands(), copy->getResults());
      });
      editor.MoveBlock(side, wider->getRegion(index));
    }
    editor.Replace(if_, wider.getResults().drop_back());
    editor.Replace(op_, wider.getResults().back());
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::scf::IfOp if_;
};

// Puts the op before some arithmetic on both sides of a new `scf.if`.
mlir::Operation* MakeIfToPropagateInto(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOp([](mlir::Operation* op) {
    mlir::Operation* next = op->getNextNode();
    return op->getNumRegions() == 0 && op->getNumResults() == 1 &&
           IsRepeatable(next) &&
           llvm::is_contained(next->getOperands(), op->getResult(0));
  });
  if (!context.MayAdd("scf") || !MayNestFurther(context, op) ||
      !Vocabulary::At(op).is_standard() ||
      !WelcomesTypes(context, op->getResultTypes()))
    return nullptr;
  protos::DuplicateOpsInIf message;
  message.set_first(context.IdOf(op));
  message.set_last(context.IdOf(op));
  message.set_condition(context.IdOf(ObtainAnyCondition(context, op)));
  return context.Apply(message) ? op->getParentOp() : nullptr;
}

void PropagateOpsIntoIfs(FuzzerContext& context) {
  mlir::Operation* selection = context.random().Percent(25)
                                   ? MakeIfToPropagateInto(context)
                                   : context.RandomOpNamed({"scf.if"});
  if (!selection || selection->getNumResults() == 0 ||
      selection->getNumResults() > 6)
    return;
  const auto uses = SortedUses(context.module(),
                               context.random().Pick(selection->getResults()));
  if (uses.empty()) return;
  protos::PropagateOpIntoIf message;
  *message.mutable_use() =
      NameUse(context.module(), *context.random().Pick(uses));
  context.Apply(message);
}

const Registration<PropagateOpIntoIf> kPropagateOpIntoIf({
    .summary = "Moves an op that uses an `scf.if` into both of its sides.",
    .pass = {.name = "propagate-ops-into-ifs", .run = PropagateOpsIntoIfs},
});

}  // namespace
}  // namespace morph
