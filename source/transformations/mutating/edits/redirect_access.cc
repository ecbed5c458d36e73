#include <optional>

#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/subscripts.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

// Precondition: `op` is an editable load or store of a memref, and can address
// `element`, which is of the same type and in another memref.
// Effect: it does.
class RedirectAccess : public TransformationOf<protos::RedirectAccess> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    const std::optional<Access> old = AccessOf(op_);
    if (!old || !llvm::isa<mlir::MemRefType>(old->container.getType()))
      return false;
    const std::optional<Access> found =
        FindAccess(module, message().element(), old->affine, op_);
    if (!found) return false;
    access_ = *found;
    return access_.container != old->container &&
           llvm::isa<mlir::MemRefType>(access_.container.getType()) &&
           access_.element_type() == old->element_type();
  }

  void Apply(Editor& editor, Facts&) override {
    Readdress(editor, op_, access_);
  }

 private:
  mlir::Operation* op_ = nullptr;
  Access access_;
};

void RedirectAccesses(FuzzerContext& context) {
  mlir::Operation* op = RandomTargetNamed(context, kAccessNames);
  const std::optional<Access> old = AccessOf(op);
  if (!old) return;
  const mlir::Value buffer =
      ChooseBuffer(context, op, old->element_type(), IsWrite(op));
  if (!buffer || buffer == old->container) return;
  const std::optional<Access> access =
      ChooseElement(context, op, buffer, old->affine);
  if (!access) return;
  protos::RedirectAccess message;
  message.set_op(context.IdOf(op));
  *message.mutable_element() = NameElement(context.module(), *access);
  context.Apply(message);
}

const Registration<RedirectAccess> kRedirectAccess({
    .mode = Mode::kMutate,
    .summary = "Sends a load or a store to another buffer.",
    .pass = {.name = "redirect-accesses",
             .run = RedirectAccesses,
             .chance = {20, 50},
             .recommends = {"change-subscripts"}},
});

}  // namespace
}  // namespace morph::edits
