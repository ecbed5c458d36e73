#include <algorithm>
#include <cstdint>
#include <optional>

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/preserving/memory/alias_site.h"
#include "source/transformations/support/buffers.h"

namespace morph {
namespace {

// Precondition: `access` is to a strided buffer, of whose type the message
// hides something. Effect: it goes through a `memref.cast` to the less exact
// type.
class AccessThroughCast : public TransformationOf<protos::AccessThroughCast> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    site_ = AliasSite::Find(module, facts, message().access());
    if (!site_) return false;
    const mlir::MemRefType old = site_->place.type();
    llvm::SmallVector<int64_t> shape(old.getShape());
    for (auto [dimension, size] : llvm::enumerate(shape)) {
      if (dimension < 32 && (message().hidden_sizes() >> dimension & 1))
        size = mlir::ShapedType::kDynamic;
    }
    mlir::MemRefLayoutAttrInterface layout = old.getLayout();
    if (message().hides_layout()) {
      layout = mlir::StridedLayoutAttr::get(
          module.context(), mlir::ShapedType::kDynamic,
          llvm::SmallVector<int64_t>(shape.size(), mlir::ShapedType::kDynamic));
    }
    type_ = mlir::MemRefType::get(shape, old.getElementType(), layout,
                                  old.getMemorySpace());
    return type_ != old;
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(site_->view_before);
    site_->SendThrough(
        editor, facts,
        editor.Create<mlir::memref::CastOp>(type_, site_->place.buffer),
        site_->place.map.getResults());
  }

 private:
  std::optional<AliasSite> site_;
  mlir::MemRefType type_;
};

void AccessThroughCasts(FuzzerContext& context) {
  const std::optional<Access> access = Access::Choose(context);
  if (!access) return;
  const int64_t rank = std::min<int64_t>(access->place.type().getRank(), 16);
  protos::AccessThroughCast message;
  message.set_access(context.IdOf(access->op));
  message.set_hidden_sizes(context.random().Below(1 << rank));
  message.set_hides_layout(message.hidden_sizes() == 0 ||
                           context.random().Percent(20));
  context.Apply(message);
}

const Registration<AccessThroughCast> kAccessThroughCast({
    .summary = "Sends a load or a store through a `memref.cast` of its buffer.",
    .pass = {.name = "access-through-casts",
             .run = AccessThroughCasts,
             .chance = {10, 50}},
});

}  // namespace
}  // namespace morph
