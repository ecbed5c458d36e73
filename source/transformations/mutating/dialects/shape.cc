#include "absl/strings/str_cat.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/transformations/mutating/dialects/piece_builder.h"

namespace morph::dialects {

mlir::Value ComputeInShape(PieceBuilder& piece, mlir::Value value) {
  Random& random = piece.random();
  const mlir::Type index = piece.Type("index");
  const mlir::Type extents = piece.Type("tensor<?xindex>");
  const auto number = [&](int64_t low, int64_t high) {
    return piece.Constant("arith.constant", "value",
                          piece.NumbersBetween(index, low, high));
  };
  if (value.getType() == index) {
    if (random.Percent(30))
      return piece.Op("shape.div",
                      {value, random.Coin() ? number(1, 5) : number(-5, -1)},
                      index);
    return piece.Op(random.Pick({"shape.add", "shape.mul"}),
                    {value, number(-9, 9)}, index);
  }
  if (value.getType() != extents) return nullptr;
  const auto other = [&](bool must_broadcast) {
    if (const mlir::Value nearby =
            must_broadcast || random.Coin() ? nullptr : piece.Nearby(extents))
      return nearby;
    llvm::SmallVector<int64_t> sizes(random.Between(1, 3));
    for (int64_t& size : sizes)
      size = must_broadcast || random.Coin() ? 1 : random.Between(0, 4);
    const mlir::DenseIntElementsAttr list =
        piece.builder().getIndexTensorAttr(sizes);
    return piece.Op("shape.const_shape", {}, list.getType(),
                    "shape = " + piece.context().Spell(mlir::Attribute(list)));
  };
  switch (random.Below(6)) {
    case 0:
      return piece.Op("shape.broadcast", {value, other(true)}, extents);
    case 1:
      return piece.Op(random.Pick({"shape.is_broadcastable", "shape.shape_eq"}),
                      {other(false), value}, piece.Type("i1"));
    case 2:
      return piece.Op("shape.get_extent", {value, number(0, 0)}, index);
    case 3:
      return piece.Op("shape.split_at", {value, number(-1, 1)},
                      {extents, extents});
    default:
      return piece.Op(random.Pick({"shape.rank", "shape.num_elements"}), value,
                      index);
  }
}

}  // namespace morph::dialects
