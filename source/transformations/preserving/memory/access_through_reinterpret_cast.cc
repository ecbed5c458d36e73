#include <cstdint>
#include <optional>

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/preserving/memory/alias_site.h"
#include "source/transformations/support/buffers.h"

namespace morph {
namespace {

// Precondition: `access` is to a dense buffer.
// Effect: it goes through a `memref.reinterpret_cast` that shows the buffer
// flat, or with its dimensions in reverse order.
class AccessThroughReinterpretCast
    : public TransformationOf<protos::AccessThroughReinterpretCast> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    site_ = AliasSite::Find(module, facts, message().access());
    return site_ && site_->IsDense();
  }

  void Apply(Editor& editor, Facts& facts) override {
    const Place& place = site_->place;
    const mlir::MemRefType old = place.type();
    llvm::SmallVector<int64_t> shape = {old.getNumElements()};
    llvm::SmallVector<int64_t> strides = {1};
    llvm::SmallVector<mlir::AffineExpr> subscripts = {FlatSubscript(place)};
    mlir::MemRefLayoutAttrInterface layout;
    if (!message().flat()) {
      shape = llvm::to_vector(llvm::reverse(old.getShape()));
      strides = old.getStridesAndOffset().first;
      std::ranges::reverse(strides);
      subscripts = llvm::to_vector(llvm::reverse(place.map.getResults()));
      layout = mlir::StridedLayoutAttr::get(editor.context(), 0, strides);
    }
    editor.Before(site_->view_before);
    const mlir::Value view = editor.Create<mlir::memref::ReinterpretCastOp>(
        mlir::MemRefType::get(shape, old.getElementType(), layout,
                              old.getMemorySpace()),
        place.buffer, int64_t{0}, shape, strides);
    site_->SendThrough(editor, facts, view, subscripts);
  }

 private:
  std::optional<AliasSite> site_;
};

void AccessThroughReinterpretCasts(FuzzerContext& context) {
  const std::optional<Access> access = Access::Choose(context);
  if (!access) return;
  protos::AccessThroughReinterpretCast message;
  message.set_access(context.IdOf(access->op));
  message.set_flat(access->place.type().getRank() < 2 ||
                   context.random().Coin());
  context.Apply(message);
}

const Registration<AccessThroughReinterpretCast> kAccessThroughReinterpretCast({
    .summary = "Sends a load or a store through a flat or transposed "
               "`memref.reinterpret_cast`.",
    .pass = {.name = "access-through-reinterpret-casts",
             .run = AccessThroughReinterpretCasts,
             .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
