#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_SHAPED_SLICES_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_SHAPED_SLICES_H_

#include <cstdint>

#include "mlir/IR/BuiltinTypes.h"
#include "source/ir/editor.h"

namespace morph {

// A part of one dimension of a static vector or tensor, and all of the others.
struct Slice {
  unsigned dimension = 0;
  int64_t offset = 0;
  int64_t size = 0;
  // Only tensors may have another.
  int64_t stride = 1;
};

// For a tensor, `type` may name a result without the dimension.
mlir::Value ExtractSlice(Editor& editor, mlir::Value whole, Slice slice,
                         mlir::RankedTensorType type = nullptr);
mlir::Value InsertSlice(Editor& editor, mlir::Value part, mlir::Value whole,
                        Slice slice);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_SHAPED_SLICES_H_
