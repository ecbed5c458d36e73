#include "source/transformations/support/printable.h"

#include <cstdint>

#include "mlir/IR/BuiltinTypes.h"

namespace morph {
namespace {

constexpr int64_t kMostElementsInSmallLoops = 128;

bool IsPrintableScalar(mlir::Type type, Printing printing) {
  if (!type.isSignlessIntOrIndexOrFloat() || type.isInteger(0)) return false;
  if (printing == Printing::kAnyCode || type.isIndex()) return true;
  if (type.isInteger()) return type.getIntOrFloatBitWidth() <= 64;
  return type.isF32() || type.isF64() ||
         (type.isF16() && printing == Printing::kSmallLoops);
}

bool IsSmall(llvm::ArrayRef<int64_t> shape) {
  int64_t elements = 1;
  for (const int64_t extent : shape) {
    if (extent <= 0 || extent > kMostElementsInSmallLoops / elements) {
      return false;
    }
    elements *= extent;
  }
  return true;
}

}  // namespace

bool IsPrintable(mlir::Type type, Printing printing) {
  if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type)) {
    return printing == Printing::kAnyCode && complex.getElementType().isFloat();
  }
  if (!llvm::isa<mlir::VectorType, mlir::MemRefType, mlir::RankedTensorType>(
          type)) {
    return IsPrintableScalar(type, printing);
  }
  const auto shaped = llvm::cast<mlir::ShapedType>(type);
  if (printing == Printing::kAnyCode) {
    auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type);
    return !(tensor && tensor.getEncoding()) &&
           IsPrintable(shaped.getElementType(), printing);
  }
  return printing == Printing::kSmallLoops &&
         !llvm::isa<mlir::VectorType>(type) && IsSmall(shaped.getShape()) &&
         IsPrintableScalar(shaped.getElementType(), printing);
}

}  // namespace morph
