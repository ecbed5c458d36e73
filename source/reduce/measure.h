#ifndef SOURCE_REDUCE_MEASURE_H_
#define SOURCE_REDUCE_MEASURE_H_

#include <compare>
#include <cstdint>

#include "mlir/IR/BuiltinOps.h"

namespace morph::reduce {

// Only a smaller candidate is tested, which is why reduction ends.
struct Size {
  auto operator<=>(const Size&) const = default;

  int64_t ops = 0;     // A constant counts for less than another op.
  int64_t wiring = 0;  // Blocks, their arguments, operands and results.
  int64_t shapes = 0;
  int64_t attributes = 0;
};

Size SizeOf(mlir::ModuleOp module);

// Equal for equal modules of one context.
uint64_t HashOf(mlir::ModuleOp module);

}  // namespace morph::reduce

#endif  // SOURCE_REDUCE_MEASURE_H_
