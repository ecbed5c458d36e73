#include "protos/values.pb.h"
#include "source/ir/availability.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

bool IsFreeToReplace(const Facts& facts, mlir::OpOperand& use) {
  return facts.IsIrrelevant(use.get()) || facts.IsDead(use.getOwner());
}

// Precondition: the use can take `replacement`; and it is in a dead block, or
// its value is irrelevant and `replacement` is not poison.
// Effect: the use takes it.
class ReplaceIrrelevantUse
    : public TransformationOf<protos::ReplaceIrrelevantUse> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    use_ = FindUse(module, message().use());
    replacement_ = module.FindValue(message().replacement());
    return use_ && CanReplaceUse(module, *use_, replacement_) &&
           (facts.IsDead(use_->getOwner()) ||
            (facts.IsIrrelevant(use_->get()) &&
             facts.IsNotPoison(replacement_)));
  }

  void Apply(Editor& editor, Facts&) override {
    editor.SetOperand(*use_, replacement_);
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::Value replacement_;
};

void ReplaceIrrelevantUses(FuzzerContext& context) {
  mlir::OpOperand* use = nullptr;
  for (int tries = 0; !use || !IsFreeToReplace(context.facts(), *use);
       ++tries) {
    if (tries == 4) return;
    use = context.RandomUse();
  }
  // Swapping buffers in dead code mostly makes bufferization give up.
  if (llvm::isa<mlir::TensorType>(use->get().getType()) &&
      !context.random().Percent(10)) {
    return;
  }
  const bool dead = context.facts().IsDead(use->getOwner());
  const mlir::Value replacement =
      context.RandomValue(use->getOwner(), [&](mlir::Value value) {
        return value != use->get() && value.getType() == use->get().getType() &&
               (dead || context.facts().IsNotPoison(value));
      });
  protos::ReplaceIrrelevantUse message;
  *message.mutable_use() = NameUse(context.module(), *use);
  message.set_replacement(context.IdOf(replacement));
  context.Apply(message);
}

const Registration<ReplaceIrrelevantUse> kReplaceIrrelevantUse({
    .summary = "Gives another value to an operand that is irrelevant or never "
               "read.",
    .pass = {.name = "replace-irrelevant-uses", .run = ReplaceIrrelevantUses},
});

}  // namespace
}  // namespace morph
