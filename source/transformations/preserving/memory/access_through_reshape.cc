#include <cstdint>
#include <optional>

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/preserving/memory/alias_site.h"
#include "source/transformations/support/buffers.h"

namespace morph {
namespace {

constexpr int64_t kHighestRankToExpand = 4;

// Precondition: `access` is to a dense buffer. Either it has a dimension after
// `dimension`, or `inner_size` divides that dimension and the rank is at
// most 4. Effect: it goes through a `memref.collapse_shape` that merges the two
// dimensions, or a `memref.expand_shape` that splits the one.
class AccessThroughReshape
    : public TransformationOf<protos::AccessThroughReshape> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    site_ = AliasSite::Find(module, facts, message().access());
    if (!site_ || !site_->IsDense()) return false;
    const mlir::MemRefType type = site_->place.type();
    if (message().inner_size() == 0)
      return message().dimension() < type.getRank() - 1;
    return message().dimension() < type.getRank() &&
           type.getRank() <= kHighestRankToExpand &&
           type.getDimSize(message().dimension()) % message().inner_size() == 0;
  }

  void Apply(Editor& editor, Facts& facts) override {
    const Place& place = site_->place;
    const int64_t at = message().dimension();
    const int64_t inner = message().inner_size();
    llvm::SmallVector<mlir::AffineExpr> subscripts(place.map.getResults());
    llvm::SmallVector<int64_t> shape(place.type().getShape());
    editor.Before(site_->view_before);
    mlir::Value view;
    if (inner == 0) {
      subscripts[at] = (subscripts[at] * shape[at + 1]) + subscripts[at + 1];
      subscripts.erase(subscripts.begin() + at + 1);
      view = editor.Create<mlir::memref::CollapseShapeOp>(
          place.buffer, Groups(shape.size() - 1));
    } else {
      subscripts.insert(subscripts.begin() + at + 1, subscripts[at] % inner);
      subscripts[at] = subscripts[at].floorDiv(inner);
      shape[at] /= inner;
      shape.insert(shape.begin() + at + 1, inner);
      view = editor.Create<mlir::memref::ExpandShapeOp>(
          llvm::ArrayRef(shape), place.buffer, Groups(shape.size() - 1));
    }
    site_->SendThrough(editor, facts, view, subscripts);
  }

 private:
  // Each has one dimension of the longer shape, but for the one that has two.
  llvm::SmallVector<mlir::ReassociationIndices> Groups(int64_t count) const {
    llvm::SmallVector<mlir::ReassociationIndices> groups(count);
    for (int64_t dimension = 0; dimension <= count; ++dimension) {
      groups[dimension > message().dimension() ? dimension - 1 : dimension]
          .push_back(dimension);
    }
    return groups;
  }

  std::optional<AliasSite> site_;
};

void AccessThroughReshapes(FuzzerContext& context) {
  const std::optional<Access> access = Access::Choose(context);
  if (!access || access->place.type().getRank() == 0) return;
  const mlir::MemRefType type = access->place.type();
  protos::AccessThroughReshape message;
  message.set_access(context.IdOf(access->op));
  message.set_dimension(context.random().Below(type.getRank()));
  if (message.dimension() + 1 == type.getRank() ||
      context.random().Percent(30)) {
    int64_t inner = context.random().Between(1, 8);
    while (type.getDimSize(message.dimension()) % inner != 0) --inner;
    message.set_inner_size(inner);
  }
  context.Apply(message);
}

const Registration<AccessThroughReshape> kAccessThroughReshape({
    .summary = "Sends a load or a store through a view that splits a "
               "dimension, or merges two.",
    .pass = {.name = "access-through-reshapes",
             .run = AccessThroughReshapes,
             .chance = {10, 50}},
});

}  // namespace
}  // namespace morph
