#include "source/oracle/driver/print_code.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/transformations/support/printable.h"

namespace morph {
namespace {

namespace arith = mlir::arith;
using Builder = mlir::ImplicitLocOpBuilder;

constexpr unsigned kWidestPrint = 64;

// A scalar type, or a vector of it in the shape of `model`.
mlir::Type ShapedLike(mlir::Type model, mlir::Type scalar) {
  auto vector = llvm::dyn_cast<mlir::VectorType>(model);
  return vector ? vector.clone(scalar) : scalar;
}

mlir::Value SplatLike(Builder& builder, mlir::Value model,
                      mlir::TypedAttr scalar) {
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(model.getType())) {
    scalar = mlir::DenseElementsAttr::get(vector, mlir::Attribute(scalar));
  }
  return arith::ConstantOp::create(builder, scalar);
}

mlir::Value BitsOf(Builder& builder, mlir::Value value, mlir::FloatType type) {
  if (llvm::APFloat::semanticsHasNaN(type.getFloatSemantics())) {
    const mlir::Value is_nan =
        arith::CmpFOp::create(builder, arith::CmpFPredicate::UNO, value, value);
    const mlir::Value nan =
        SplatLike(builder, value,
                  builder.getFloatAttr(
                      type, llvm::APFloat::getNaN(type.getFloatSemantics())));
    value = arith::SelectOp::create(builder, is_nan, nan, value);
  }
  return arith::BitcastOp::create(
      builder,
      ShapedLike(value.getType(), builder.getIntegerType(type.getWidth())),
      value);
}

void PrintNumbers(Builder& builder, mlir::Value value) {
  if (auto real =
          llvm::dyn_cast<mlir::FloatType>(mlir::getElementTypeOrSelf(value))) {
    value = BitsOf(builder, value, real);
  }
  const mlir::Type scalar = mlir::getElementTypeOrSelf(value);
  const unsigned width = scalar.isIndex() ? 64 : scalar.getIntOrFloatBitWidth();
  if (width <= kWidestPrint) {
    mlir::vector::PrintOp::create(builder, value);
    return;
  }
  for (unsigned low = 0; low < width; low += kWidestPrint) {
    const mlir::Value shifted = arith::ShRUIOp::create(
        builder, value,
        SplatLike(builder, value, builder.getIntegerAttr(scalar, low)));
    PrintNumbers(builder,
                 arith::TruncIOp::create(
                     builder, ShapedLike(value.getType(), builder.getI64Type()),
                     shifted));
  }
}

mlir::Value SizeOfDimension(Builder& builder, mlir::Value value,
                            int64_t dimension) {
  auto type = llvm::cast<mlir::ShapedType>(value.getType());
  if (!type.isDynamicDim(dimension)) {
    return arith::ConstantIndexOp::create(builder, type.getDimSize(dimension));
  }
  mlir::Value size;
  if (llvm::isa<mlir::TensorType>(type)) {
    size = mlir::tensor::DimOp::create(builder, value, dimension);
  } else {
    size = mlir::memref::DimOp::create(builder, value, dimension);
  }
  PrintNumbers(builder, size);
  return size;
}

void PrintElements(Builder& builder, mlir::Value value) {
  const mlir::OpBuilder::InsertionGuard guard(builder);
  llvm::SmallVector<mlir::Value> indices;
  for (int64_t i = 0;
       i < llvm::cast<mlir::ShapedType>(value.getType()).getRank(); ++i) {
    indices.push_back(SizeOfDimension(builder, value, i));
  }
  if (!indices.empty()) {
    const mlir::Value zero = arith::ConstantIndexOp::create(builder, 0);
    const mlir::Value one = arith::ConstantIndexOp::create(builder, 1);
    for (mlir::Value& index : indices) {
      auto loop = mlir::scf::ForOp::create(builder, zero, index, one);
      index = loop.getInductionVar();
      builder.setInsertionPointToStart(loop.getBody());
    }
  }
  if (llvm::isa<mlir::TensorType>(value.getType())) {
    BuildPrint(builder,
               mlir::tensor::ExtractOp::create(builder, value, indices));
  } else {
    BuildPrint(builder, mlir::memref::LoadOp::create(builder, value, indices));
  }
}

}  // namespace

void BuildPrint(Builder& builder, mlir::Value value) {
  const mlir::Type type = value.getType();
  if (!IsPrintable(type, Printing::kAnyCode)) return;
  if (llvm::isa<mlir::ComplexType>(type)) {
    PrintNumbers(builder, mlir::complex::ReOp::create(builder, value));
    PrintNumbers(builder, mlir::complex::ImOp::create(builder, value));
  } else if (llvm::isa<mlir::RankedTensorType, mlir::MemRefType>(type)) {
    PrintElements(builder, value);
  } else {
    PrintNumbers(builder, value);
  }
}

}  // namespace morph
