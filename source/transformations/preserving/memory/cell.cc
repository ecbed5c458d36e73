#include "source/transformations/preserving/memory/cell.h"

#include <algorithm>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr uint32_t kLongestCellBuffer = 16;

Place PlaceOfCell(const protos::Cell& cell, mlir::Value buffer) {
  mlir::Builder builder(buffer.getContext());
  return {.buffer = buffer,
          .map = cell.length() ? builder.getConstantAffineMap(cell.position())
                               : builder.getEmptyAffineMap(),
          .affine = cell.affine()};
}

}  // namespace

bool CellFits(const protos::Cell& cell, mlir::Value value,
              mlir::Operation* point) {
  const Vocabulary vocabulary = Vocabulary::At(point);
  if (!value || !IsStorable(value.getType()) ||
      !vocabulary.HasConstants(value.getType()) ||
      cell.position() >= std::max(cell.length(), 1U)) {
    return false;
  }
  return vocabulary.is_llvm()
             ? cell.length() == 0 && !cell.affine()
             : vocabulary.is_standard() && cell.length() <= kLongestCellBuffer;
}

protos::Cell ChooseCell(FuzzerContext& context, mlir::Operation* point) {
  protos::Cell cell;
  if (Vocabulary::At(point).is_llvm()) return cell;
  Random& random = context.random();
  cell.set_length(random.Pick({0, 0, 1, 2, 3, 4, 6}));
  cell.set_position(random.Below(cell.length()));
  cell.set_affine(
      context.MayAdd("affine") &&
      random.Percent(HasName(point->getParentOp(), {"affine.for"}) ? 85 : 40));
  return cell;
}

mlir::MemRefType BufferTypeOf(const protos::Cell& cell, mlir::Type element) {
  return cell.length() ? mlir::MemRefType::get({cell.length()}, element)
                       : mlir::MemRefType::get({}, element);
}

void StoreInCell(Editor& editor, const protos::Cell& cell, mlir::Value buffer,
                 mlir::Value value) {
  if (llvm::isa<mlir::MemRefType>(buffer.getType())) {
    EmitStore(editor, value, PlaceOfCell(cell, buffer));
  } else {
    editor.Create<mlir::LLVM::StoreOp>(value, buffer);
  }
}

mlir::Value LoadFromCell(Editor& editor, const protos::Cell& cell,
                         mlir::Value buffer, mlir::Type type) {
  if (llvm::isa<mlir::MemRefType>(buffer.getType()))
    return EmitLoad(editor, PlaceOfCell(cell, buffer));
  return editor.Create<mlir::LLVM::LoadOp>(type, buffer);
}

void CreateGlobalBuffer(Editor& editor, mlir::Operation* point,
                        llvm::StringRef name, mlir::MemRefType type,
                        mlir::Attribute fill) {
  editor.AtStart(point->getParentOfType<mlir::ModuleOp>().getBody());
  editor.Create<mlir::memref::GlobalOp>(
      name, editor.builder().getStringAttr("private"), type,
      mlir::DenseElementsAttr::get(
          mlir::RankedTensorType::get(type.getShape(), type.getElementType()),
          fill),
      /*constant=*/false, /*alignment=*/nullptr);
}

}  // namespace morph
