#include <optional>

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/preserving/memory/free_place.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/memory_steps.h"

namespace morph {
namespace {

// A buffer on the stack holds poison until its filling is through.
bool IsInGlobal(mlir::Value buffer) {
  while (auto view = buffer.getDefiningOp<mlir::ViewLikeOpInterface>()) {
    buffer = view.getViewSource();
  }
  return buffer.getDefiningOp<mlir::memref::GetGlobalOp>();
}

// Precondition: `before` is dead; or it runs alone, and the element is within
// scratch memory that is global.
// Effect: the element is loaded before it. What scratch memory gives is
// irrelevant.
class AddLoad : public TransformationOf<protos::AddLoad> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    place_ = FindFreePlace(module, facts, message().element(), before_);
    return place_ && (facts.IsDead(before_) || IsInGlobal(place_->buffer));
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    const mlir::Value loaded = EmitLoad(editor, *place_);
    if (facts.IsScratchMemory(place_->buffer)) facts.MarkIrrelevant(loaded);
  }

 private:
  mlir::Operation* before_ = nullptr;
  std::optional<Place> place_;
};

void AddLoads(FuzzerContext& context) {
  if (mlir::Operation* before = context.RandomOp())
    AddRandomLoad(context, before);
}

const Registration<AddLoad> kAddLoad({
    .summary = "Loads from scratch memory, or from any buffer in a dead block.",
    .pass = {.name = "add-loads",
             .run = AddLoads,
             .recommends = {"add-stores", "replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
