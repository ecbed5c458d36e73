#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

// Precondition: the use can take `value`, a constant of its type.
// Effect: it takes a new constant, put before its op.
class ReplaceUseWithConstant
    : public TransformationOf<protos::ReplaceUseWithConstant> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    use_ = FindUse(module, message().use());
    if (!use_) return false;
    value_ = ParseNumber(module, message().value(), use_->get().getType(),
                         use_->getOwner());
    return value_ && CanTakeConstant(*use_, value_);
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(use_->getOwner());
    editor.SetOperand(
        *use_, Vocabulary::At(use_->getOwner()).Constant(editor, value_));
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::TypedAttr value_;
};

void ReplaceUsesWithConstants(FuzzerContext& context) {
  // An argument stays a run-time value for the callee.
  mlir::Operation* call =
      context.random().Coin() ? context.RandomOpNamed({"func.call"}) : nullptr;
  mlir::OpOperand* use =
      call && call->getNumOperands()
          ? &call->getOpOperand(context.random().Below(call->getNumOperands()))
          : RandomDataUse(context);
  if (!use || !CanSplice(*use)) return;
  const mlir::Attribute value = ChooseNumber(context, use->get().getType(),
                                             PurposeOf(context.module(), *use));
  protos::ReplaceUseWithConstant message;
  *message.mutable_use() = NameUse(context.module(), *use);
  message.set_value(context.Spell(value));
  context.Apply(message);
}

const Registration<ReplaceUseWithConstant> kReplaceUseWithConstant({
    .mode = Mode::kMutate,
    .summary =
        "Gives one operand, often an argument of a call, a boundary value.",
    .pass = {.name = "replace-uses-with-constants",
             .run = ReplaceUsesWithConstants,
             .recommends = {"change-ops"}},
});

}  // namespace
}  // namespace morph::edits
