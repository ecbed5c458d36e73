#include "protos/mutations.pb.h"
#include "source/ir/availability.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: the uses belong to one op, and each can take the other's value.
// Effect: they exchange their values.
class SwapOperands : public TransformationOf<protos::SwapOperands> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    first_ = FindUse(module, message().first());
    second_ = FindUse(module, message().second());
    return first_ && second_ && first_->getOwner() == second_->getOwner() &&
           CanReplaceUse(module, *first_, second_->get()) &&
           CanReplaceUse(module, *second_, first_->get());
  }

  void Apply(Editor& editor, Facts&) override {
    const mlir::Value first = first_->get();
    editor.SetOperand(*first_, second_->get());
    editor.SetOperand(*second_, first);
  }

 private:
  mlir::OpOperand* first_ = nullptr;
  mlir::OpOperand* second_ = nullptr;
};

void ReorderOperands(FuzzerContext& context) {
  mlir::OpOperand* first = context.RandomUse();
  if (!first) return;
  llvm::SmallVector<mlir::OpOperand*> partners;
  for (mlir::OpOperand& use : first->getOwner()->getOpOperands()) {
    if (use.get() != first->get() &&
        use.get().getType() == first->get().getType()) {
      partners.push_back(&use);
    }
  }
  if (partners.empty()) return;
  protos::SwapOperands message;
  *message.mutable_first() = NameUse(context.module(), *first);
  *message.mutable_second() =
      NameUse(context.module(), *context.random().Pick(partners));
  context.Apply(message);
}

const Registration<SwapOperands> kSwapOperands({
    .mode = Mode::kMutate,
    .summary = "Exchanges two operands of one op that have the same type.",
    .pass = {.name = "reorder-operands", .run = ReorderOperands},
});

}  // namespace
}  // namespace morph
