#include "protos/mutations.pb.h"
#include "source/ir/availability.h"
#include "source/transformations/mutating/mutations/value_sources.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: the use can take `replacement`.
// Effect: it takes it.
class ReplaceUse : public TransformationOf<protos::ReplaceUse> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    use_ = FindUse(module, message().use());
    replacement_ = module.FindValue(message().replacement());
    return use_ && CanReplaceUse(module, *use_, replacement_);
  }

  void Apply(Editor& editor, Facts&) override {
    editor.SetOperand(*use_, replacement_);
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::Value replacement_;
};

void ReplaceUses(FuzzerContext& context) {
  mlir::OpOperand* use = context.RandomUse();
  if (!use) return;
  // The available values include the parameters of the function.
  const mlir::Value replacement = FindOrGenerateValue(
      context, use->getOwner(), use->get().getType(), [&](mlir::Value value) {
        return CanReplaceUse(context.module(), *use, value);
      });
  protos::ReplaceUse message;
  *message.mutable_use() = NameUse(context.module(), *use);
  message.set_replacement(context.IdOf(replacement));
  context.Apply(message);
}

const Registration<ReplaceUse> kReplaceUse({
    .mode = Mode::kMutate,
    .summary = "Gives an operand another value: an available one, a parameter, "
               "or that of a generated op.",
    .pass = {.name = "replace-uses", .run = ReplaceUses},
});

}  // namespace
}  // namespace morph
