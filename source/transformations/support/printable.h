#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_PRINTABLE_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_PRINTABLE_H_

#include "mlir/IR/Types.h"

namespace morph {

// How much code a print may take. Preconditions rest on these, so what each one
// allows never changes.
enum class Printing {
  // A bare `vector.print`: f32, f64, `index`, or an integer of up to 64 bits.
  kOneOp,
  // Also f16, as its bits, and small static memrefs and tensors, in loops.
  kSmallLoops,
  // Numbers of any width, complex ones, vectors, and ranked memrefs and plain
  // tensors of any size.
  kAnyCode,
};

bool IsPrintable(mlir::Type type, Printing printing);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_PRINTABLE_H_
