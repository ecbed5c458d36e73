#include <optional>

#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/mutating/edits/subscripts.h"

namespace morph::edits {
namespace {

// Precondition: `before` is editable, in sequential code; `element` is in a
// memref and can be addressed there; `value` has its type.
// Effect: a store of the value is put before it.
class InsertStore : public TransformationOf<protos::InsertStore> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    before_ = module.FindOp(message().before());
    if (!Survey(module, before_).sequential) return false;
    const std::optional<Access> found =
        FindAccess(module, message().element(), message().affine(), before_);
    if (!found) return false;
    access_ = *found;
    return llvm::isa<mlir::MemRefType>(access_.container.getType()) &&
           value_.Find(module, message().value(), access_.element_type(),
                       before_);
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(before_);
    Store(editor, access_, value_.Get(editor));
  }

 private:
  mlir::Operation* before_ = nullptr;
  Access access_;
  Operand value_;
};

void InsertStores(FuzzerContext& context) {
  mlir::Operation* before = RandomPlace(context);
  if (!before) return;
  const mlir::Value buffer =
      ChooseBuffer(context, before, nullptr, /*writes=*/true);
  if (!buffer) return;
  const std::optional<Access> access =
      ChooseElement(context, before, buffer, ChooseAffineForm(context, before));
  if (!access) return;
  protos::InsertStore message;
  message.set_before(context.IdOf(before));
  *message.mutable_element() = NameElement(context.module(), *access);
  message.set_affine(access->affine);
  *message.mutable_value() =
      ChooseOperand(context, before, access->element_type());
  context.Apply(message);
}

const Registration<InsertStore> kInsertStore({
    .mode = Mode::kMutate,
    .summary = "Adds a store to a buffer that the program uses.",
    .pass = {.name = "insert-stores",
             .run = InsertStores,
             .chance = {10, 40},
             .recommends = {"change-loop-bounds", "splice-loads"}},
});

}  // namespace
}  // namespace morph::edits
