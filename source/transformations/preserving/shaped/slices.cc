#include "source/transformations/preserving/shaped/slices.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace morph {
namespace {

struct SliceBounds {
  SliceBounds(mlir::Value whole, Slice slice)
      : sizes(llvm::cast<mlir::ShapedType>(whole.getType()).getShape()),
        offsets(sizes.size(), 0),
        strides(sizes.size(), 1) {
    sizes[slice.dimension] = slice.size;
    offsets[slice.dimension] = slice.offset;
    strides[slice.dimension] = slice.stride;
  }

  llvm::SmallVector<int64_t> sizes;
  llvm::SmallVector<int64_t> offsets;
  llvm::SmallVector<int64_t> strides;
};

}  // namespace

mlir::Value ExtractSlice(Editor& editor, mlir::Value whole, Slice slice,
                         mlir::RankedTensorType type) {
  const SliceBounds bounds(whole, slice);
  if (llvm::isa<mlir::VectorType>(whole.getType())) {
    return editor.Create<mlir::vector::ExtractStridedSliceOp>(
        whole, bounds.offsets, bounds.sizes, bounds.strides);
  }
  return editor.Create<mlir::tensor::ExtractSliceOp>(
      type, whole,
      mlir::getAsIndexOpFoldResult(editor.context(), bounds.offsets),
      mlir::getAsIndexOpFoldResult(editor.context(), bounds.sizes),
      mlir::getAsIndexOpFoldResult(editor.context(), bounds.strides));
}

mlir::Value InsertSlice(Editor& editor, mlir::Value part, mlir::Value whole,
                        Slice slice) {
  const SliceBounds bounds(whole, slice);
  if (llvm::isa<mlir::VectorType>(whole.getType())) {
    return editor.Create<mlir::vector::InsertStridedSliceOp>(
        part, whole, bounds.offsets, bounds.strides);
  }
  return editor.Create<mlir::tensor::InsertSliceOp>(
      part, whole,
      mlir::getAsIndexOpFoldResult(editor.context(), bounds.offsets),
      mlir::getAsIndexOpFoldResult(editor.context(), bounds.sizes),
      mlir::getAsIndexOpFoldResult(editor.context(), bounds.strides));
}

}  // namespace morph
