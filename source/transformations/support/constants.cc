#include "source/transformations/support/constants.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/facts/derivation.h"

namespace morph {
namespace {

constexpr int64_t kMostDistinctLanes = 16;

mlir::TypedAttr InEveryLane(mlir::Type type, mlir::TypedAttr scalar) {
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!shaped) return scalar;
  return mlir::DenseElementsAttr::get(shaped, mlir::Attribute(scalar));
}

llvm::APFloat Rounded(double number, const llvm::fltSemantics& format) {
  llvm::APFloat value(number);
  bool loses_info = false;
  value.convert(format, llvm::APFloat::rmNearestTiesToEven, &loses_info);
  return value;
}

llvm::APFloat RandomFloat(Random& random, mlir::FloatType type) {
  const llvm::fltSemantics& format = type.getFloatSemantics();
  // The narrow formats lack some of sign, zero, infinity and NaN.
  if (type.getWidth() < 16) return Rounded(random.Pick({1, 2, 4}), format);
  const bool negative = random.Coin();
  switch (random.Below(16)) {
    case 0:
    case 1:
      return llvm::APFloat::getZero(format, negative);
    case 2:
      return llvm::APFloat::getInf(format, negative);
    case 3:
      return llvm::APFloat::getQNaN(format);
    case 4:
      return llvm::APFloat::getLargest(format, negative);
    case 5:
      return llvm::APFloat::getSmallest(format, negative);
    case 6:
      return Rounded(std::ldexp(negative ? -1 : 1, random.Between(7, 64)),
                     format);
    case 7:
    case 8:
    case 9:
      return Rounded(static_cast<double>(random.Between(-7, 7)) / 8, format);
    default:
      return Rounded(static_cast<double>(random.Between(-20, 20)) / 2, format);
  }
}

mlir::TypedAttr RandomScalar(Random& random, mlir::Type type) {
  if (auto real = llvm::dyn_cast<mlir::FloatType>(type)) {
    return mlir::FloatAttr::get(type, RandomFloat(random, real));
  }
  return mlir::IntegerAttr::get(type,
                                RandomInteger(random, IntegerWidth(type)));
}

}  // namespace

mlir::TypedAttr UniformConstant(mlir::Type type, const llvm::APInt& bits) {
  return InEveryLane(
      type, mlir::IntegerAttr::get(mlir::getElementTypeOrSelf(type), bits));
}

mlir::TypedAttr UniformConstant(mlir::Type type, int64_t number) {
  const mlir::Type element = mlir::getElementTypeOrSelf(type);
  if (auto real = llvm::dyn_cast<mlir::FloatType>(element)) {
    return InEveryLane(
        type, mlir::FloatAttr::get(element, Rounded(static_cast<double>(number),
                                                    real.getFloatSemantics())));
  }
  return UniformConstant(type, llvm::APInt(64, number, /*isSigned=*/true)
                                   .sextOrTrunc(IntegerWidth(element)));
}

llvm::APInt RandomInteger(Random& random, unsigned width) {
  const auto small = [&](int64_t low, int64_t high) {
    return llvm::APInt(64, random.Between(low, high), /*isSigned=*/true)
        .sextOrTrunc(width);
  };
  switch (random.Below(12)) {
    case 0:
    case 1:
      return llvm::APInt::getSignedMinValue(width) + (random.Below(4) == 0);
    case 2:
      return llvm::APInt::getSignedMaxValue(width) - (random.Below(4) == 0);
    case 3: {
      // Where a narrower type would wrap.
      const unsigned bit = random.Pick({7, 8, 15, 16, 31, 32}) % width;
      return llvm::APInt::getOneBitSet(width, bit) + small(-1, 2);
    }
    case 4:
      return llvm::APInt(64, random.Bits()).sextOrTrunc(width);
    case 5:
      return small(-128, 127);
    case 6:
    case 7:
      return small(-4, -1);
    default:
      return small(0, 8);
  }
}

mlir::TypedAttr RandomConstant(Random& random, mlir::Type type) {
  const mlir::Type element = mlir::getElementTypeOrSelf(type);
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  auto vector = llvm::dyn_cast<mlir::VectorType>(type);
  if (!shaped || (vector && vector.isScalable()) ||
      shaped.getNumElements() > kMostDistinctLanes || random.Percent(25)) {
    return InEveryLane(type, RandomScalar(random, element));
  }
  llvm::SmallVector<mlir::Attribute> lanes(shaped.getNumElements());
  for (mlir::Attribute& lane : lanes) lane = RandomScalar(random, element);
  return mlir::DenseElementsAttr::get(shaped, lanes);
}

mlir::Type RandomIntegerType(Random& random, mlir::MLIRContext* context) {
  return mlir::IntegerType::get(
      context, random.Pick({1, 8, 8, 16, 16, 32, 32, 32, 64, 64, 5, 33}));
}

mlir::Type RandomScalarType(Random& random, mlir::MLIRContext* context) {
  switch (random.Below(8)) {
    case 0:
    case 1:
      return mlir::IndexType::get(context);
    case 2:
      return mlir::Float32Type::get(context);
    case 3:
      return mlir::Float64Type::get(context);
    default:
      return RandomIntegerType(random, context);
  }
}

}  // namespace morph
