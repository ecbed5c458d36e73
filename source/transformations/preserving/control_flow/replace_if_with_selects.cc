#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

bool HasSelectableResults(mlir::scf::IfOp op) {
  return op && op.getNumResults() > 0 &&
         llvm::all_of(op.getResultTypes(), [&](mlir::Type type) {
           return Vocabulary::At(op).HasSelect(type);
         });
}

// Precondition: `op` is a rewritable `scf.if` whose sides only yield scalars or
// vectors, none of them irrelevant.
// Effect: a select gives each result.
class ReplaceIfWithSelects
    : public TransformationOf<protos::ReplaceIfWithSelects> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp<mlir::scf::IfOp>(module, facts, message().op());
    return HasSelectableResults(op_) &&
           llvm::all_of(op_->getRegions(), [&](mlir::Region& side) {
             return llvm::hasSingleElement(side.front()) &&
                    !facts.AnyIsIrrelevant(side.front().back().getOperands());
           });
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(op_);
    llvm::SmallVector<mlir::Value> selects;
    for (auto [result, if_true, if_false] :
         llvm::zip_equal(op_.getResults(), op_.thenYield().getOperands(),
                         op_.elseYield().getOperands())) {
      const Editor::RolesFor roles(editor, editor.IdOf(result));
      selects.push_back(Vocabulary::At(op_).Select(editor, op_.getCondition(),
                                                   if_true, if_false));
    }
    editor.Replace(op_, selects);
  }

 private:
  mlir::scf::IfOp op_;
};

void ReplaceIfsWithSelects(FuzzerContext& context) {
  auto op = context.RandomOp<mlir::scf::IfOp>();
  if (!HasSelectableResults(op) || !HasAtMostOps(op, 8) ||
      context.facts().IsIrrelevant(op.getCondition()))
    return;
  llvm::SmallVector<mlir::Operation*> inside;
  for (mlir::Region& side : op->getRegions()) {
    llvm::append_range(
        inside, llvm::make_pointer_range(side.front().without_terminator()));
  }
  if (!llvm::all_of(inside, IsTotal)) return;
  for (mlir::Operation* hoisted : inside) {
    protos::HoistOp hoist;
    hoist.set_op(context.IdOf(hoisted));
    hoist.set_before(context.IdOf(op.getOperation()));
    if (!context.Apply(hoist)) return;
  }
  protos::ReplaceIfWithSelects message;
  message.set_op(context.IdOf(op.getOperation()));
  context.Apply(message);
}

const Registration<ReplaceIfWithSelects> kReplaceIfWithSelects({
    .summary = "Flattens an `scf.if` into selects.",
    .pass = {.name = "replace-ifs-with-selects",
             .run = ReplaceIfsWithSelects,
             .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
