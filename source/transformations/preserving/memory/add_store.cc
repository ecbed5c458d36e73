#include <optional>

#include "protos/memory.pb.h"
#include "source/transformations/preserving/memory/free_place.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/memory_steps.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `value` is available at `before`, and has the element's type.
// `before` is dead; or it runs alone, the element is within scratch memory, and
// the value is not poison.
// Effect: the value is stored there.
class AddStore : public TransformationOf<protos::AddStore> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    place_ = FindFreePlace(module, facts, message().element(), before_);
    if (!place_) return false;
    value_ = FindValueAt(module, message().value(), before_);
    return value_ && value_.getType() == place_->type().getElementType() &&
           (facts.IsDead(before_) || facts.IsNotPoison(value_));
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(before_);
    EmitStore(editor, value_, *place_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  std::optional<Place> place_;
  mlir::Value value_;
};

void AddStores(FuzzerContext& context) {
  if (mlir::Operation* before = context.RandomOp())
    AddRandomStore(context, before);
}

const Registration<AddStore> kAddStore({
    .summary = "Stores to scratch memory, or to any buffer in a dead block.",
    .pass = {.name = "add-stores",
             .run = AddStores,
             .recommends = {"add-loads"}},
});

}  // namespace
}  // namespace morph
