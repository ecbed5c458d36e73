#ifndef SOURCE_INTERPRETER_DIALECTS_TOSA_WINDOW_H_
#define SOURCE_INTERPRETER_DIALECTS_TOSA_WINDOW_H_

#include <optional>

#include "mlir/IR/Operation.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter::tosa {

// How the kernel of a convolution or a pool moves over its input, whose first
// dimension is the batch and whose last the channel.
struct Window {
  // From the op's `pad` or `out_pad`, `stride` and `dilation`.
  static Window Of(mlir::Operation* op);

  // The shape of the result, or nothing if the run ends.
  std::optional<Shape> Fit(Machine& machine, Indices input, Indices kernel,
                           int64_t channels) const;
  // The input's indices for a place in the kernel; out of bounds in padding.
  Shape Source(Indices output, Indices offsets, int64_t channel) const;

  // Before and after each dimension.
  Shape pads;
  Shape strides;
  Shape dilations;
  bool is_transposed = false;
};

}  // namespace morph::interpreter::tosa

#endif  // SOURCE_INTERPRETER_DIALECTS_TOSA_WINDOW_H_
