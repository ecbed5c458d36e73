#include "protos/control_flow.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/availability.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: the use is of the result of a rewritable op without effects,
// which does not stand just before the user. No affine op relies on it.
// Effect: the op moves to just before the user; or, if it has other uses, a
// copy there gives the operand, and is a synonym.
class SinkOp : public TransformationOf<protos::SinkOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    use_ = FindUse(module, message().use());
    if (!use_) return false;
    op_ = FindRewritableOp(module, facts,
                           module.IdOf(use_->get().getDefiningOp()));
    return IsRepeatable(op_) && op_->getNextNode() != use_->getOwner() &&
           IsAvailable(module, use_->get(), use_->getOwner()) &&
           Vocabulary::At(op_).group() ==
               Vocabulary::At(use_->getOwner()).group() &&
           !FeedsAffineOp(use_->get());
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(use_->getOwner());
    if (op_->hasOneUse()) return editor.MoveHere(op_);
    mlir::IRMapping mapping;
    const mlir::Value copy = editor.Clone(op_, mapping)->getResult(0);
    facts.Inherit(copy, use_->get());
    editor.SetOperand(*use_, copy);
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::Operation* op_ = nullptr;
};

void SinkOps(FuzzerContext& context) {
  for (int tries = 0; tries < 4; ++tries) {
    mlir::OpOperand* use = context.RandomUse();
    if (!use) return;
    mlir::Operation* op = use->get().getDefiningOp();
    const bool is_dull = op && (op->getNumOperands() == 0 ||
                                op->getBlock() == use->getOwner()->getBlock());
    if (!IsRepeatable(op) || (is_dull && !context.random().Percent(10)))
      continue;
    protos::SinkOp message;
    *message.mutable_use() = NameUse(context.module(), *use);
    if (context.Apply(message)) return;
  }
}

const Registration<SinkOp> kSinkOp({
    .summary =
        "Computes a value again where it is used, in a loop or a branch.",
    .pass = {.name = "sink-ops", .run = SinkOps},
});

}  // namespace
}  // namespace morph
