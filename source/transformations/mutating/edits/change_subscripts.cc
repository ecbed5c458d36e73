#include <optional>

#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/subscripts.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

// Precondition: `op` is an editable load, store, extract or insert of one
// element, and can address its container by `map` of `operands`, which are not
// what it has. No affine op relies on how its result is defined.
// Effect: it does; `arith` ops compute the subscripts unless it is affine.
class ChangeSubscripts : public TransformationOf<protos::ChangeSubscripts> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    const std::optional<Access> old = AccessOf(op_);
    if (!old ||
        (!IsAtTopOfAffineScope(op_) && AnyFeedsAffineOp(op_->getResults())))
      return false;
    protos::Element element;
    element.set_container(module.IdOf(old->container));
    element.set_map(message().map());
    *element.mutable_operands() = message().operands();
    const std::optional<Access> found =
        FindAccess(module, element, old->affine, op_);
    if (!found) return false;
    access_ = *found;
    return access_.map != old->map || access_.operands != old->operands;
  }

  void Apply(Editor& editor, Facts&) override {
    Readdress(editor, op_, access_);
  }

 private:
  mlir::Operation* op_ = nullptr;
  Access access_;
};

void ChangeSubscriptsOfAccesses(FuzzerContext& context) {
  mlir::Operation* op = RandomTargetNamed(context, kAccessNames);
  const std::optional<Access> old = AccessOf(op);
  if (!old || MayRace(context.module(), op, old->container, IsWrite(op)))
    return;
  const std::optional<Access> access = VarySubscripts(context, op, *old);
  if (!access) return;
  const protos::Element element = NameElement(context.module(), *access);
  protos::ChangeSubscripts message;
  message.set_op(context.IdOf(op));
  message.set_map(element.map());
  *message.mutable_operands() = element.operands();
  context.Apply(message);
}

const Registration<ChangeSubscripts> kChangeSubscripts({
    .mode = Mode::kMutate,
    .summary = "Offsets, reverses, swaps, scales or fixes the subscripts of an "
               "access.",
    .pass = {.name = "change-subscripts",
             .run = ChangeSubscriptsOfAccesses,
             .chance = {20, 60},
             .recommends = {"redirect-accesses", "change-loop-bounds"}},
});

}  // namespace
}  // namespace morph::edits
