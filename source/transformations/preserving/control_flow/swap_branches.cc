#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr llvm::StringRef kSwappableOps[] = {"scf.if", "cf.cond_br",
                                             "llvm.cond_br"};

// Precondition: `op` is an editable `scf.if` or two-way branch.
// Effect: its condition is negated, and its sides change places.
class SwapBranches : public TransformationOf<protos::SwapBranches> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    return HasName(op_, kSwappableOps);
  }

  void Apply(Editor& editor, Facts& facts) override {
    const Vocabulary vocabulary = Vocabulary::Of(op_);
    const mlir::Value condition = op_->getOperand(0);
    editor.Before(op_);
    const mlir::Value negated = vocabulary.Binary(
        editor, BinaryOp::kXor, condition,
        vocabulary.Constant(editor, editor.builder().getBoolAttr(true)));
    if (facts.IsIrrelevant(condition)) facts.MarkIrrelevant(negated);
    if (const std::optional<bool> known = facts.KnownCondition(condition)) {
      facts.SetKnownValue(negated, editor.builder().getBoolAttr(!*known));
    }
    if (auto selection = llvm::dyn_cast<mlir::scf::IfOp>(op_)) {
      editor.SetOperand(op_->getOpOperand(0), negated);
      return SwapSides(editor, selection);
    }
    const Edge if_true = {op_, 0};
    const Edge if_false = {op_, 1};
    editor.Replace(op_, {},
                   vocabulary.ConditionalBranch(
                       editor, negated, if_false.target(), if_false.arguments(),
                       if_true.target(), if_true.arguments()));
  }

 private:
  static void SwapSides(Editor& editor, mlir::scf::IfOp selection) {
    if (selection.getElseRegion().empty()) {
      editor.CreateBlock(selection.getElseRegion());
      editor.Create<mlir::scf::YieldOp>();
    }
    mlir::Block* first = selection.thenBlock();
    editor.MoveBlock(selection.elseBlock(), selection.getThenRegion());
    editor.MoveBlock(first, selection.getElseRegion());
  }

  mlir::Operation* op_ = nullptr;
};

void SwapSidesOfBranches(FuzzerContext& context) {
  protos::SwapBranches message;
  message.set_op(context.IdOf(context.RandomOpNamed(kSwappableOps)));
  context.Apply(message);
}

const Registration<SwapBranches> kSwapBranches({
    .summary =
        "Negates a condition, and swaps the sides that it chooses between.",
    .pass = {.name = "swap-branches",
             .run = SwapSidesOfBranches,
             .chance = {0, 30}},
});

}  // namespace
}  // namespace morph
