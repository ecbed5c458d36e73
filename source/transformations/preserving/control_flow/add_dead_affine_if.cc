#include <optional>

#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/affine_condition.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `before` is editable, and the condition has a known outcome
// there.
// Effect: an empty `affine.if` is put before it. The side not taken is dead.
class AddDeadAffineIf : public TransformationOf<protos::AddDeadAffineIf> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = FindEditableOp(module, message().before());
    guard_ = AffineGuard::Find(module, facts, message().condition(), before_);
    return guard_.has_value();
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    mlir::Operation* selection = guard_->Create(editor, {});
    mlir::Block* side = nullptr;
    for (mlir::Region& region :
         selection->getRegions().take_front(guard_->holds() ? 2 : 1)) {
      side = editor.CreateBlock(region);
      editor.Create("affine.yield", {}, {});
    }
    facts.MarkDead(side);
  }

 private:
  mlir::Operation* before_ = nullptr;
  std::optional<AffineGuard> guard_;
};

void AddDeadAffineIfs(FuzzerContext& context) {
  mlir::Operation* before = context.RandomOp();
  if (!context.MayAdd("affine") || !MayNestFurther(context, before) ||
      !Vocabulary::At(before).is_standard())
    return;
  protos::AddDeadAffineIf message;
  message.set_before(context.IdOf(before));
  *message.mutable_condition() =
      AffineGuard::Choose(context, before, context.random().Percent(25));
  context.Apply(message);
}

const Registration<AddDeadAffineIf> kAddDeadAffineIf({
    .summary =
        "Adds an `affine.if` with a side that the range of an index rules out.",
    .pass = {.name = "add-dead-affine-ifs",
             .run = AddDeadAffineIfs,
             .chance = {0, 20},
             .recommends = {"clone-ops-into-dead-blocks", "add-dead-hazards"}},
});

}  // namespace
}  // namespace morph
