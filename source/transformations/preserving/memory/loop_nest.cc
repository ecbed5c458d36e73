#include "source/transformations/preserving/memory/loop_nest.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/buffers.h"

namespace morph {

Place OpenLoopsOver(Editor& editor, mlir::Value buffer, bool affine) {
  const auto type = llvm::cast<mlir::MemRefType>(buffer.getType());
  Place place = {.buffer = buffer,
                 .map = editor.builder().getMultiDimIdentityMap(type.getRank()),
                 .affine = affine};
  // The bounds come first, so that the nest is perfect.
  llvm::SmallVector<mlir::Value> sizes;
  for (auto [dimension, size] : llvm::enumerate(type.getShape())) {
    if (mlir::ShapedType::isDynamic(size)) {
      sizes.push_back(editor.Create<mlir::memref::DimOp>(
          buffer, IndexConstant(editor, dimension)));
    } else {
      sizes.push_back(affine ? nullptr : IndexConstant(editor, size));
    }
  }
  const mlir::Value zero = affine ? nullptr : IndexConstant(editor, 0);
  const mlir::Value one = affine ? nullptr : IndexConstant(editor, 1);
  for (auto [size, static_size] : llvm::zip(sizes, type.getShape())) {
    mlir::Block* body = nullptr;
    if (!affine) {
      body = editor.Create<mlir::scf::ForOp>(zero, size, one).getBody();
    } else if (size) {
      body =
          editor
              .Create<mlir::affine::AffineForOp>(
                  mlir::ValueRange(), editor.builder().getConstantAffineMap(0),
                  size, editor.builder().getSymbolIdentityMap())
              .getBody();
    } else {
      body = editor.Create<mlir::affine::AffineForOp>(0, static_size).getBody();
    }
    place.operands.push_back(body->getArgument(0));
    editor.AtStart(body);
  }
  return place;
}

}  // namespace morph
