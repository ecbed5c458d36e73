#include "source/transformations/mutating/edits/conversions.h"

#include "mlir/IR/TypeUtilities.h"
#include "source/transformations/support/constants.h"

namespace morph::edits {
namespace {

llvm::StringRef CastName(mlir::Type from, mlir::Type to, bool is_unsigned) {
  if (from.isIndex() || to.isIndex()) {
    return is_unsigned ? "arith.index_castui" : "arith.index_cast";
  }
  if (from.isInteger() != to.isInteger()) {
    if (from.isInteger()) return is_unsigned ? "arith.uitofp" : "arith.sitofp";
    return is_unsigned ? "arith.fptoui" : "arith.fptosi";
  }
  const bool widens = to.getIntOrFloatBitWidth() > from.getIntOrFloatBitWidth();
  if (!from.isInteger()) return widens ? "arith.extf" : "arith.truncf";
  if (!widens) return "arith.trunci";
  return is_unsigned ? "arith.extui" : "arith.extsi";
}

}  // namespace

bool IsConvertible(mlir::Type element) {
  if (!element) return false;
  if (element.isSignlessInteger()) {
    return !element.isInteger(0) && element.getIntOrFloatBitWidth() <= 64;
  }
  return element.isIndex() || element.isF16() || element.isF32() ||
         element.isF64();
}

mlir::Type WithElementType(mlir::Type type, mlir::Type element) {
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  return shaped ? shaped.clone(element) : element;
}

mlir::Value ConvertNumber(Editor& editor, mlir::Value value, mlir::Type element,
                          bool is_unsigned) {
  mlir::Type from = mlir::getElementTypeOrSelf(value);
  if (from == element) return value;
  if ((from.isIndex() && element.isFloat()) ||
      (from.isFloat() && element.isIndex())) {
    from = editor.builder().getI64Type();
    value = ConvertNumber(editor, value, from, is_unsigned);
  }
  return editor
      .Create(CastName(from, element, is_unsigned), value,
              WithElementType(value.getType(), element))
      ->getResult(0);
}

mlir::TypedAttr ConvertNumber(mlir::TypedAttr scalar, mlir::Type element) {
  auto real = llvm::dyn_cast<mlir::FloatAttr>(scalar);
  if (!real) {
    return UniformConstant(
        element,
        llvm::cast<mlir::IntegerAttr>(scalar).getValue().getSExtValue());
  }
  if (element.isFloat()) {
    return mlir::FloatAttr::get(element, real.getValueAsDouble());
  }
  llvm::APSInt whole(64, /*isUnsigned=*/false);
  bool exact = false;
  real.getValue().convertToInteger(whole, llvm::APFloat::rmTowardZero, &exact);
  return UniformConstant(element, whole.getSExtValue());
}

}  // namespace morph::edits
