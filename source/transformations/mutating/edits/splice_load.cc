#include <optional>

#include "mlir/IR/TypeUtilities.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/op_groups.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/mutating/edits/subscripts.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

// Precondition: the use can be spliced, in plain control flow; `element` has
// its type and can be addressed there; `combiner` is empty or a binary op of
// that type.
// Effect: the use takes the element, or its combination with the old value.
class SpliceLoad : public TransformationOf<protos::SpliceLoad> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    use_ = FindSplicableUse(module, message().use());
    if (!use_ || !Survey(module, use_->getOwner()).in_control_flow)
      return false;
    const std::optional<Access> found = FindAccess(
        module, message().element(), message().affine(), use_->getOwner());
    if (!found) return false;
    access_ = *found;
    const mlir::Type type = use_->get().getType();
    return access_.element_type() == type &&
           (message().combiner().empty() ||
            llvm::is_contained(BinaryOpsFor(type, use_->getOwner()),
                               message().combiner()));
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(use_->getOwner());
    mlir::Value value = Load(editor, access_);
    if (!message().combiner().empty()) {
      value = editor
                  .Create(message().combiner(), {use_->get(), value},
                          value.getType())
                  ->getResult(0);
    }
    editor.SetOperand(*use_, value);
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  Access access_;
};

void SpliceLoads(FuzzerContext& context) {
  mlir::OpOperand* use = RandomDataUse(context);
  if (!use) return;
  mlir::Operation* point = use->getOwner();
  const mlir::Type type = use->get().getType();
  const mlir::Value buffer =
      ChooseBuffer(context, point, type, /*writes=*/false);
  if (!buffer) return;
  const std::optional<Access> access =
      ChooseElement(context, point, buffer, ChooseAffineForm(context, point));
  if (!access) return;
  protos::SpliceLoad message;
  *message.mutable_use() = NameUse(context.module(), *use);
  *message.mutable_element() = NameElement(context.module(), *access);
  message.set_affine(access->affine);
  if (context.random().Percent(85)) {
    // These lose neither operand.
    message.set_combiner(
        mlir::getElementTypeOrSelf(type).isFloat()
            ? context.random().Pick({"arith.addf", "arith.subf"})
            : context.random().Pick(
                  {"arith.addi", "arith.subi", "arith.xori"}));
  }
  context.Apply(message);
}

const Registration<SpliceLoad> kSpliceLoad({
    .mode = Mode::kMutate,
    .summary = "Mixes an element of a buffer into an operand.",
    .pass = {.name = "splice-loads",
             .run = SpliceLoads,
             .chance = {10, 40},
             .recommends = {"change-subscripts"}},
});

}  // namespace
}  // namespace morph::edits
