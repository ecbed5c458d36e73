#include <algorithm>
#include <cstdint>
#include <optional>

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/preserving/memory/alias_site.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/intervals.h"

namespace morph {
namespace {

// Precondition: `access` is to a strided buffer that has `dimension`. An offset
// needs a static size above it, a subscript that is known to be no less, and no
// `drops_dimension`.
// Effect: it goes through a `memref.subview` that starts at the offset, or that
// is made at the access and fixes the dimension at its subscript.
class AccessThroughSubview
    : public TransformationOf<protos::AccessThroughSubview> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    site_ = AliasSite::Find(module, facts, message().access());
    if (!site_ || message().dimension() >= site_->place.type().getRank())
      return false;
    const Place& place = site_->place;
    // Which of several sizes of 1 a subview drops is not always defined.
    if (message().drops_dimension()) {
      return message().offset() == 0 &&
             llvm::count(place.type().getShape(), 1) ==
                 (place.type().getDimSize(message().dimension()) == 1);
    }
    return message().offset() == 0 ||
           (message().offset() <
                place.type().getDimSize(message().dimension()) &&
            message().offset() <= IntervalOf(facts, place.map,
                                             message().dimension(),
                                             place.operands)
                                      .low);
  }

  void Apply(Editor& editor, Facts& facts) override {
    const Place& place = site_->place;
    const unsigned dimension = message().dimension();
    const int64_t rank = place.type().getRank();
    mlir::Builder& builder = editor.builder();
    editor.Before(message().drops_dimension() ? site_->op : site_->view_before);
    llvm::SmallVector<mlir::OpFoldResult> offsets(rank,
                                                  builder.getIndexAttr(0));
    const llvm::SmallVector<mlir::OpFoldResult> strides(
        rank, builder.getIndexAttr(1));
    llvm::SmallVector<mlir::OpFoldResult> sizes = Sizes(editor);
    llvm::SmallVector<mlir::AffineExpr> subscripts(place.map.getResults());
    if (message().drops_dimension()) {
      offsets[dimension] =
          ExpandAffineExpression(editor, place.map, dimension, place.operands);
      sizes[dimension] = builder.getIndexAttr(1);
      subscripts.erase(subscripts.begin() + dimension);
    } else if (const int64_t offset = message().offset()) {
      offsets[dimension] = builder.getIndexAttr(offset);
      sizes[dimension] =
          builder.getIndexAttr(place.type().getDimSize(dimension) - offset);
      subscripts[dimension] = subscripts[dimension] - offset;
    }
    mlir::MemRefType type = mlir::memref::SubViewOp::inferResultType(
        place.type(), offsets, sizes, strides);
    if (message().drops_dimension()) type = WithoutDimension(type);
    site_->SendThrough(editor, facts,
                       editor.Create<mlir::memref::SubViewOp>(
                           type, place.buffer, offsets, sizes, strides),
                       subscripts);
  }

 private:
  llvm::SmallVector<mlir::OpFoldResult> Sizes(Editor& editor) const {
    llvm::SmallVector<mlir::OpFoldResult> sizes;
    for (auto [dimension, size] :
         llvm::enumerate(site_->place.type().getShape())) {
      if (mlir::ShapedType::isDynamic(size)) {
        sizes.push_back(
            editor
                .Create<mlir::memref::DimOp>(site_->place.buffer,
                                             IndexConstant(editor, dimension))
                .getResult());
      } else {
        sizes.push_back(editor.builder().getIndexAttr(size));
      }
    }
    return sizes;
  }

  mlir::MemRefType WithoutDimension(mlir::MemRefType type) const {
    llvm::SmallVector<int64_t> shape(type.getShape());
    auto [strides, offset] = type.getStridesAndOffset();
    shape.erase(shape.begin() + message().dimension());
    strides.erase(strides.begin() + message().dimension());
    return mlir::MemRefType::get(
        shape, type.getElementType(),
        mlir::StridedLayoutAttr::get(type.getContext(), offset, strides),
        type.getMemorySpace());
  }

  std::optional<AliasSite> site_;
};

void AccessThroughSubviews(FuzzerContext& context) {
  const std::optional<Access> access = Access::Choose(context);
  if (!access || access->place.type().getRank() == 0) return;
  const Place& place = access->place;
  protos::AccessThroughSubview message;
  message.set_access(context.IdOf(access->op));
  message.set_dimension(context.random().Below(place.type().getRank()));
  message.set_drops_dimension(context.random().Percent(25));
  if (!message.drops_dimension() &&
      !place.type().isDynamicDim(message.dimension())) {
    const Wide least = IntervalOf(context.facts(), place.map,
                                  message.dimension(), place.operands)
                           .low;
    if (least > 0)
      message.set_offset(
          context.random().Between(1, std::min<Wide>(least, 64)));
  }
  context.Apply(message);
}

const Registration<AccessThroughSubview> kAccessThroughSubview({
    .summary =
        "Sends a load or a store through a `memref.subview` of its buffer.",
    .pass = {.name = "access-through-subviews",
             .run = AccessThroughSubviews,
             .chance = {10, 50}},
});

}  // namespace
}  // namespace morph
