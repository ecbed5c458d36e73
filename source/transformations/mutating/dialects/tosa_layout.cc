#include <numeric>

#include "absl/strings/str_cat.h"
#include "source/transformations/mutating/dialects/tosa_builder.h"

namespace morph::dialects {

namespace {

Sizes ShapeOf(mlir::Value tensor) { return Sizes(TensorOf(tensor).getShape()); }

std::string Axis(size_t axis) {
  return absl::StrCat("axis = ", axis, " : i32");
}

mlir::Value Reshape(TosaBuilder& tosa, mlir::Value x) {
  return tosa.WithRank(x, tosa.random.Between(1, 4));
}

mlir::Value Transpose(TosaBuilder& tosa, mlir::Value x) {
  Sizes order(TensorOf(x).getRank());
  if (order.size() < 2) return nullptr;
  std::iota(order.begin(), order.end(), 0);
  tosa.random.Shuffle(order);
  Sizes shape;
  for (const int64_t dim : order) shape.push_back(TensorOf(x).getDimSize(dim));
  return tosa.Reshaping("transpose", x, shape,
                        "perms = " + Array(order, "i32"));
}

mlir::Value Reverse(TosaBuilder& tosa, mlir::Value x) {
  if (ShapeOf(x).empty()) return nullptr;
  return tosa.Op("reverse", x, x.getType(),
                 Axis(tosa.random.Below(ShapeOf(x).size())));
}

mlir::Value Slice(TosaBuilder& tosa, mlir::Value x) {
  Sizes sizes = ShapeOf(x);
  if (sizes.empty()) return nullptr;
  Sizes starts;
  for (int64_t& size : sizes) {
    starts.push_back(tosa.random.Coin() ? 0 : tosa.random.Below(size));
    size -= starts.back();
    if (tosa.random.Coin()) size = tosa.random.Between(1, size);
  }
  return tosa.Reshaping(
      "slice", {x, tosa.ConstantShape(starts), tosa.ConstantShape(sizes)},
      sizes);
}

mlir::Value Pad(TosaBuilder& tosa, mlir::Value x) {
  Sizes shape = ShapeOf(x);
  if (shape.empty()) return nullptr;
  Sizes pads(2 * shape.size());
  for (auto [position, pad] : llvm::enumerate(pads))
    shape[position / 2] += pad = tosa.random.Pick({0, 0, 0, 1, 2});
  return tosa.Reshaping(
      "pad", {x, tosa.ConstantShape(pads), tosa.Any(TensorOf(x).clone({1}))},
      shape);
}

mlir::Value Tile(TosaBuilder& tosa, mlir::Value x) {
  Sizes shape = ShapeOf(x);
  if (shape.empty()) return nullptr;
  Sizes multiples;
  for (int64_t& size : shape)
    size *= multiples.emplace_back(tosa.random.Pick({1, 1, 2, 3}));
  return tosa.Reshaping("tile", {x, tosa.ConstantShape(multiples)}, shape);
}

mlir::Value Concatenate(TosaBuilder& tosa, mlir::Value x) {
  Sizes shape = ShapeOf(x);
  if (shape.empty()) return nullptr;
  const size_t axis = tosa.random.Below(shape.size());
  if (tosa.random.Coin()) shape[axis] = tosa.random.Between(1, 3);
  llvm::SmallVector<mlir::Value, 2> parts = {
      x, tosa.Any(TensorOf(x).clone(shape))};
  tosa.random.Shuffle(parts);
  shape[axis] += ShapeOf(x)[axis];
  return tosa.Reshaping("concat", parts, shape, Axis(axis));
}

mlir::Value Reduce(TosaBuilder& tosa, mlir::Value x) {
  Random& random = tosa.random;
  Sizes shape = ShapeOf(x);
  if (shape.empty()) return nullptr;
  const size_t axis = random.Below(shape.size());
  shape[axis] = 1;
  const mlir::Type element = TensorOf(x).getElementType();
  if (element.isInteger(1))
    return tosa.Reshaping(random.Pick({"reduce_all", "reduce_any"}), x, shape,
                          Axis(axis));
  if (random.Percent(40)) {
    return element.isFloat()
               ? tosa.Reshaping(random.Pick({"reduce_sum", "reduce_product"}),
                                x, shape, Axis(axis))
               : tosa.Reshaping("reduce_sum", tosa.Cast(x, "i32"), shape,
                                Axis(axis));
  }
  const std::string attributes = Axis(axis) + ", " + tosa.NanMode();
  if (random.Percent(65))
    return tosa.Reshaping(random.Pick({"reduce_max", "reduce_min"}), x, shape,
                          attributes);
  shape.erase(shape.begin() + axis);
  return tosa.Op("argmax", x, tosa.Tensor(shape, "i32"), attributes);
}

mlir::Value Gather(TosaBuilder& tosa, mlir::Value x) {
  x = tosa.WithRank(x, 3);
  const Sizes shape = ShapeOf(x);
  const int64_t count = tosa.random.Between(1, 3);
  return tosa.Reshaping(
      "gather",
      {x, tosa.Between(tosa.Tensor({shape[0], count}, "i32"), 0, shape[1] - 1)},
      {shape[0], count, shape[2]});
}

mlir::Value Scatter(TosaBuilder& tosa, mlir::Value x) {
  x = tosa.WithRank(x, 3);
  const Sizes shape = ShapeOf(x);
  const int64_t count = tosa.random.Between(1, shape[1]);
  llvm::SmallVector<int32_t> rows(shape[1]);
  std::iota(rows.begin(), rows.end(), 0);
  llvm::SmallVector<int32_t> indices;
  for (int64_t batch = 0; batch < shape[0]; ++batch) {
    tosa.random.Shuffle(rows);
    indices.append(rows.begin(), rows.begin() + count);
  }
  const auto type =
      llvm::cast<mlir::ShapedType>(tosa.Tensor({shape[0], count}, "i32"));
  return tosa.Op("scatter",
                 {x,
                  tosa.Constant(mlir::DenseElementsAttr::get(
                      type, llvm::ArrayRef(indices))),
                  tosa.Any(TensorOf(x).clone({shape[0], count, shape[2]}))},
                 x.getType());
}

}  // namespace

llvm::ArrayRef<TosaRecipe> LayoutRecipes() {
  static constexpr TosaRecipe kRecipes[] = {
      Reshape, Transpose,   Transpose, Reverse, Slice,  Slice,  Pad,
      Tile,    Concatenate, Reduce,    Reduce,  Gather, Scatter};
  return kRecipes;
}

}  // namespace morph::dialects
