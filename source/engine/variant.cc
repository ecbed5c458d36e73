#include "source/engine/variant.h"

#include "source/engine/registry.h"

namespace morph {

Outcome Variant::Apply(const Step& step, EditTrace* trace,
                       llvm::function_ref<bool(mlir::Operation*)> may_add) {
  if (step.serial == 0 || step.serial > kMaxSerial ||
      serials_.contains(step.serial)) {
    return Outcome::kInapplicable;
  }
  const TransformationKind& kind = KindOf(*step.message);
  const std::unique_ptr<Transformation> transformation =
      kind.make(*step.message);
  editor_.Begin(step.serial);
  if (!transformation->IsApplicable(editor_, facts_)) {
    return Outcome::kInapplicable;
  }
  if (kind.mode == Mode::kMutate) facts_.Clear();
  transformation->Apply(editor_, facts_);

  Outcome outcome = Outcome::kApplied;
  if (!editor_.Verify() ||
      (checking_ == Checking::kWhole && !original_.Accepts(*module_))) {
    outcome = Outcome::kRolledBack;
  } else if (may_add && !llvm::all_of(editor_.created_ops(), may_add)) {
    outcome = Outcome::kInapplicable;
  }
  if (outcome == Outcome::kApplied) {
    editor_.Commit(trace);
    serials_.insert(step.serial);
  } else {
    editor_.Rollback();
  }
  return outcome;
}

}  // namespace morph
