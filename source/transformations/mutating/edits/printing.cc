#include "source/transformations/mutating/edits/printing.h"

#include <cstdint>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "source/transformations/mutating/edits/accesses.h"

namespace morph::edits {

void ForEachElement(Editor& editor, llvm::ArrayRef<int64_t> shape,
                    llvm::function_ref<void(mlir::ValueRange)> build) {
  const mlir::OpBuilder::InsertionGuard guard(editor.builder());
  llvm::SmallVector<mlir::Value> bounds;
  for (const int64_t number : {0, 1}) {
    if (shape.empty()) break;
    bounds.push_back(editor.Create<mlir::arith::ConstantIndexOp>(number));
  }
  for (const int64_t extent : shape) {
    bounds.push_back(editor.Create<mlir::arith::ConstantIndexOp>(extent));
  }
  llvm::SmallVector<mlir::Value> subscripts;
  for (size_t i = 0; i < shape.size(); ++i) {
    auto loop =
        editor.Create<mlir::scf::ForOp>(bounds[0], bounds[i + 2], bounds[1]);
    subscripts.push_back(loop.getInductionVar());
    editor.AtStart(loop.getBody());
  }
  build(subscripts);
}

void PrintValue(Editor& editor, mlir::Value value) {
  if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(value.getType())) {
    ForEachElement(editor, shaped.getShape(), [&](mlir::ValueRange subscripts) {
      PrintValue(editor, ReadElement(editor, value, subscripts));
    });
    return;
  }
  if (value.getType().isFloat()) {
    value = editor.Create<mlir::arith::BitcastOp>(
        editor.builder().getIntegerType(
            value.getType().getIntOrFloatBitWidth()),
        value);
  }
  editor.Create<mlir::vector::PrintOp>(value);
}

}  // namespace morph::edits
