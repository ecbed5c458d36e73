#include <optional>

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/preserving/memory/alias_site.h"
#include "source/transformations/support/buffers.h"

namespace morph {
namespace {

// Precondition: `access` is to a dense buffer that a `memref.view` gives.
// Effect: it goes through a second, flat view of the same bytes.
class AccessThroughView : public TransformationOf<protos::AccessThroughView> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    site_ = AliasSite::Find(module, facts, message().access());
    if (!site_ || !site_->IsDense()) return false;
    first_view_ = site_->place.buffer.getDefiningOp<mlir::memref::ViewOp>();
    return first_view_ && !facts.AnyIsIrrelevant(first_view_->getOperands());
  }

  void Apply(Editor& editor, Facts& facts) override {
    const mlir::MemRefType old = site_->place.type();
    const auto type =
        mlir::MemRefType::get({old.getNumElements()}, old.getElementType(),
                              mlir::AffineMap(), old.getMemorySpace());
    editor.Before(site_->view_before);
    const mlir::Value view = editor.Create<mlir::memref::ViewOp>(
        type, first_view_.getSource(), first_view_.getByteShift(),
        mlir::ValueRange());
    site_->SendThrough(editor, facts, view, FlatSubscript(site_->place));
  }

 private:
  std::optional<AliasSite> site_;
  mlir::memref::ViewOp first_view_;
};

void AccessThroughViews(FuzzerContext& context) {
  const std::optional<Access> access = Access::Choose(context);
  if (!access) return;
  protos::AllocateAsBytes bytes;
  bytes.set_allocation(context.IdOf(access->place.buffer.getDefiningOp()));
  bytes.set_padding(context.random().Below(2));
  context.Apply(bytes);
  protos::AccessThroughView message;
  message.set_access(context.IdOf(access->op));
  context.Apply(message);
}

const Registration<AccessThroughView> kAccessThroughView({
    .summary = "Sends a load or a store through a second `memref.view` of the "
               "same bytes.",
    .pass = {.name = "access-through-views",
             .run = AccessThroughViews,
             .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
