#include "source/interpreter/dialects/tosa/window.h"

#include "source/interpreter/dialects/tosa/operands.h"

namespace morph::interpreter::tosa {

Window Window::Of(mlir::Operation* op) {
  const bool is_transposed = op->hasAttr("out_pad");
  Shape strides = IntegersOf(op, "stride");
  return {.pads = IntegersOf(op, is_transposed ? "out_pad" : "pad"),
          .strides = strides,
          .dilations = op->hasAttr("dilation") ? IntegersOf(op, "dilation")
                                               : Shape(strides.size(), 1),
          .is_transposed = is_transposed};
}

std::optional<Shape> Window::Fit(Machine& machine, Indices input,
                                 Indices kernel, int64_t channels) const {
  const auto is_small = [](int64_t number) { return llvm::isInt<24>(number); };
  Shape shape = {input.front()};
  for (const auto [dim, size] : llvm::enumerate(kernel)) {
    const int64_t before = pads[2 * dim];
    const int64_t after = pads[2 * dim + 1];
    const int64_t stride = strides[dim];
    const int64_t least_pad = is_transposed ? 1 - size : 0;
    if (!Require(
            machine,
            llvm::all_of(Shape{before, after, stride, dilations[dim], size},
                         is_small) &&
                std::min({stride, dilations[dim], size}) > 0 &&
                std::min(before, after) >= least_pad,
            "a kernel, strides and pads in range")) {
      return std::nullopt;
    }
    const int64_t travel =
        is_transposed
            ? (input[dim + 1] - 1) * stride + before + after + size - 1
            : input[dim + 1] - 1 + before + after - (size - 1) * dilations[dim];
    if (!Require(machine,
                 travel >= 0 && (is_transposed || travel % stride == 0),
                 "a kernel that ends with the input")) {
      return std::nullopt;
    }
    shape.push_back((is_transposed ? travel : travel / stride) + 1);
  }
  shape.push_back(channels);
  return shape;
}

Shape Window::Source(Indices output, Indices offsets, int64_t channel) const {
  Shape source = {output.front()};
  for (const auto [dim, offset] : llvm::enumerate(offsets)) {
    if (is_transposed) {
      const int64_t spread = output[dim + 1] - pads[2 * dim] - offset;
      source.push_back(spread % strides[dim] == 0 ? spread / strides[dim] : -1);
    } else {
      source.push_back(output[dim + 1] * strides[dim] - pads[2 * dim] +
                       offset * dilations[dim]);
    }
  }
  source.push_back(channel);
  return source;
}

}  // namespace morph::interpreter::tosa
