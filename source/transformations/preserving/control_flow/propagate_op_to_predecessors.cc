#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `op` is rewritable and defined for all operands, each of which
// is an argument of its block or comes from outside it. The block is entered by
// plain branches alone, which take new arguments and pass nothing irrelevant.
// Effect: each edge has a copy of the op, whose result is a new argument.
class PropagateOpToPredecessors
    : public TransformationOf<protos::PropagateOpToPredecessors> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    if (!IsTotal(op_)) return false;
    edges_ = IncomingEdges(module, op_->getBlock());
    return !edges_.empty() &&
           llvm::none_of(op_->getOperands(),
                         [&](mlir::Value operand) {
                           return operand.getDefiningOp() &&
                                  operand.getParentBlock() == op_->getBlock();
                         }) &&
           llvm::none_of(edges_, [&](const Edge& edge) {
             return !edge.TakesNewArguments() ||
                    facts.AnyIsIrrelevant(edge.arguments());
           });
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::Block* block = op_->getBlock();
    for (const Edge& edge : edges_) {
      mlir::IRMapping mapping;
      mapping.map(block->getArguments(), edge.arguments());
      editor.Before(edge.branch);
      // Named after the edge, since other steps may add or remove edges.
      const int copy = static_cast<int>(
          (Scramble(editor.IdOf(edge.branch)) + edge.index) % (1 << 30));
      edge.AppendArgument(editor,
                          editor.Clone(op_, mapping, copy)->getResult(0));
    }
    const mlir::Value argument = editor.AddArgument(
        block, block->getNumArguments(), op_->getResult(0).getType());
    editor.Replace(op_, argument);
  }

 private:
  mlir::Operation* op_ = nullptr;
  llvm::SmallVector<Edge> edges_;
};

void PropagateOpsToPredecessors(FuzzerContext& context) {
  mlir::Operation* branch = context.RandomOpNamed(kPlainBranches);
  if (!branch) return;
  mlir::Block* block = context.random().Pick(branch->getSuccessors());
  if (block->getNumArguments() > 8 ||
      !llvm::hasNItemsOrLess(block->getUses(), 4))
    return;
  mlir::Operation* op = &block->front();
  for (int left = 6; op && left > 0; --left, op = op->getNextNode()) {
    if (!IsTotal(op) ||
        (op->getNumOperands() == 0 && !context.random().Percent(15)))
      continue;
    protos::PropagateOpToPredecessors message;
    message.set_op(context.IdOf(op));
    if (context.Apply(message)) return;
  }
}

const Registration<PropagateOpToPredecessors> kPropagateOpToPredecessors({
    .summary = "Computes a value in each predecessor of its block, and passes "
               "it as an argument.",
    .pass = {.name = "propagate-ops-to-predecessors",
             .run = PropagateOpsToPredecessors},
});

}  // namespace
}  // namespace morph
