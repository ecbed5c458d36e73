#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `before` is editable, in standard code, and `condition` is
// known and available there. Effect: an empty `scf.if` is put before it. The
// side not taken is dead.
class AddDeadIf : public TransformationOf<protos::AddDeadIf> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = FindEditableOp(module, message().before());
    condition_ = FindValueAt(module, message().condition(), before_);
    const std::optional<bool> known = facts.KnownCondition(condition_);
    holds_ = known.value_or(false);
    return known && Vocabulary::At(before_).is_standard();
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    auto selection =
        editor.Create<mlir::scf::IfOp>(condition_, /*withElseRegion=*/holds_);
    facts.MarkDead(holds_ ? selection.elseBlock() : selection.thenBlock());
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::Value condition_;
  bool holds_ = false;
};

void AddDeadIfs(FuzzerContext& context) {
  mlir::Operation* before = context.RandomOp();
  if (!context.MayAdd("scf") || !MayNestFurther(context, before) ||
      !Vocabulary::At(before).is_standard())
    return;
  protos::AddDeadIf message;
  message.set_before(context.IdOf(before));
  message.set_condition(context.IdOf(
      ObtainCondition(context, before, context.random().Percent(25))));
  context.Apply(message);
}

const Registration<AddDeadIf> kAddDeadIf({
    .summary = "Adds an `scf.if` with a side that never runs.",
    .pass = {.name = "add-dead-ifs",
             .run = AddDeadIfs,
             .chance = {0, 20},
             .recommends = {"clone-ops-into-dead-blocks", "add-dead-hazards"}},
});

}  // namespace
}  // namespace morph
