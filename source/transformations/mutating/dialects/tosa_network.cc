#include "absl/strings/str_cat.h"
#include "source/transformations/mutating/dialects/tosa_builder.h"

namespace morph::dialects {

namespace {

mlir::Type ElementOf(mlir::Value tensor) {
  return TensorOf(tensor).getElementType();
}

const char* SumOf(mlir::Value x) {
  return ElementOf(x).isF16() ? "f16" : ElementOf(x).isF32() ? "f32" : "i32";
}

// A kernel that ends exactly with the padded input.
struct Window {
  Window(Random& random, llvm::ArrayRef<int64_t> input, bool may_dilate)
      : output({input.front()}) {
    for (const int64_t size : input.drop_front().drop_back()) {
      int64_t travel = -1;
      int64_t length, dilation, before, after;
      while (travel < 0) {
        length = random.Between(1, 3);
        dilation = may_dilate ? random.Pick({1, 1, 2}) : 1;
        before = random.Coin() ? 0 : random.Below(length);
        after = random.Coin() ? 0 : random.Below(length);
        travel = size - 1 + before + after - (length - 1) * dilation;
      }
      const int64_t stride = random.Between(1, 3);
      kernel.push_back(length);
      dilations.push_back(dilation);
      pads.append({before, after});
      strides.push_back(travel % stride == 0 ? stride : 1);
      output.push_back(travel / strides.back() + 1);
    }
    output.push_back(input.back());
  }

  std::string Attributes() const {
    return absl::StrCat("pad = ", Array(pads), ", stride = ", Array(strides));
  }

  Sizes kernel, dilations, pads, strides, output;
};

mlir::Value Pool(TosaBuilder& tosa, mlir::Value x) {
  x = tosa.WithRank(tosa.AsActivations(x), 4);
  const Window window(tosa.random, TensorOf(x).getShape(),
                      /*may_dilate=*/false);
  const std::string attributes = absl::StrCat(
      window.Attributes(), ", kernel = ", Array(window.kernel), ", ");
  if (tosa.random.Coin())
    return tosa.Reshaping("max_pool2d", x, window.output,
                          attributes + tosa.NanMode());
  return tosa.Reshaping(
      "avg_pool2d",
      {x, tosa.ZeroPoint(ElementOf(x)), tosa.ZeroPoint(ElementOf(x))},
      window.output, attributes + "acc_type = " + SumOf(x));
}

mlir::Value Weighted(TosaBuilder& tosa, llvm::StringRef name, mlir::Value x,
                     const Sizes& weights, const Sizes& output,
                     const std::string& attributes) {
  return tosa.Op(name,
                 {x, tosa.Any(TensorOf(x).clone(weights)),
                  tosa.Any(tosa.Tensor(
                      tosa.random.Percent(25) ? 1 : output.back(), SumOf(x))),
                  tosa.ZeroPoint(ElementOf(x)), tosa.ZeroPoint(ElementOf(x))},
                 tosa.Tensor(output, SumOf(x)),
                 attributes + ", acc_type = " + SumOf(x));
}

mlir::Value Convolve(TosaBuilder& tosa, mlir::Value x) {
  const llvm::StringRef name =
      tosa.random.Pick({"conv2d", "conv2d", "depthwise_conv2d", "conv3d"});
  x = tosa.WithRank(tosa.AsActivations(x), name == "conv3d" ? 5 : 4);
  Window window(tosa.random, TensorOf(x).getShape(), /*may_dilate=*/true);
  const int64_t filters = tosa.random.Between(1, 2);
  Sizes weights = window.kernel;
  weights.push_back(window.output.back());
  const bool is_depthwise = name.starts_with("depthwise");
  weights.insert(is_depthwise ? weights.end() : weights.begin(), filters);
  window.output.back() =
      is_depthwise ? window.output.back() * filters : filters;
  return Weighted(
      tosa, name, x, weights, window.output,
      window.Attributes() + ", dilation = " + Array(window.dilations));
}

mlir::Value ConvolveTransposed(TosaBuilder& tosa, mlir::Value x) {
  Random& random = tosa.random;
  x = tosa.WithRank(tosa.AsActivations(x), 4);
  Sizes output(TensorOf(x).getShape());
  const Sizes weights = {random.Between(1, 2), random.Between(1, 3),
                         random.Between(1, 3), output[3]};
  const Sizes strides = {random.Between(1, 2), random.Between(1, 2)};
  Sizes pads;
  for (const int dim : {1, 2}) {
    pads.append({random.Between(1 - weights[dim], 1), random.Between(0, 1)});
    output[dim] = (output[dim] - 1) * strides[dim - 1] + pads[2 * dim - 2] +
                  pads.back() + weights[dim];
  }
  output[3] = weights[0];
  return Weighted(
      tosa, "transpose_conv2d", x, weights, output,
      absl::StrCat("out_pad = ", Array(pads), ", stride = ", Array(strides)));
}

mlir::Value MatrixProduct(TosaBuilder& tosa, mlir::Value x) {
  x = tosa.WithRank(tosa.AsActivations(x), 3);
  const Sizes shape(TensorOf(x).getShape());
  const int64_t columns = tosa.random.Between(1, 3);
  return tosa.Op("matmul",
                 {x, tosa.Any(TensorOf(x).clone({shape[0], shape[2], columns})),
                  tosa.ZeroPoint(ElementOf(x)), tosa.ZeroPoint(ElementOf(x))},
                 tosa.Tensor({shape[0], shape[1], columns}, SumOf(x)));
}

mlir::Value Resize(TosaBuilder& tosa, mlir::Value x) {
  Random& random = tosa.random;
  x = tosa.WithRank(tosa.AsActivations(x), 4);
  Sizes shape(TensorOf(x).getShape());
  Sizes scale, offsets, borders;
  for (const int dim : {1, 2}) {
    const int64_t numerator = random.Between(1, 4);
    const int64_t denominator = random.Between(1, 3);
    offsets.push_back(random.Between(-numerator, 0));
    const int64_t span = (shape[dim] - 1) * numerator - offsets.back();
    borders.push_back(-(span % denominator));
    scale.append({numerator, denominator});
    shape[dim] = span / denominator + 1;
  }
  const bool is_bilinear = random.Coin();
  return tosa.Op(
      "resize",
      {x, tosa.ConstantShape(scale), tosa.ConstantShape(offsets),
       tosa.ConstantShape(borders)},
      is_bilinear ? tosa.Tensor(shape, SumOf(x)) : TensorOf(x).clone(shape),
      absl::StrCat("mode = #tosa.resize_mode<",
                   is_bilinear ? "BILINEAR>" : "NEAREST_NEIGHBOR>"));
}

mlir::Value Fourier(TosaBuilder& tosa, mlir::Value x) {
  x = tosa.WithRank(tosa.Cast(x, "f32"), 3);
  Sizes shape(TensorOf(x).getShape());
  if (!llvm::isPowerOf2_64(shape[1]) || !llvm::isPowerOf2_64(shape[2]))
    return nullptr;
  if (tosa.random.Coin()) {
    return tosa.Op("fft2d", {x, tosa.Any(x.getType())},
                   {x.getType(), x.getType()},
                   tosa.random.Pick({"inverse = true", "inverse = false"}));
  }
  shape[2] = shape[2] / 2 + 1;
  return tosa.Op("rfft2d", x,
                 {tosa.Tensor(shape, "f32"), tosa.Tensor(shape, "f32")});
}

}  // namespace

llvm::ArrayRef<TosaRecipe> NetworkRecipes() {
  static constexpr TosaRecipe kRecipes[] = {
      Pool,          Pool,   Convolve, Convolve, Convolve, ConvolveTransposed,
      MatrixProduct, Resize, Fourier};
  return kRecipes;
}

}  // namespace morph::dialects
