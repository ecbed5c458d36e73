#include "source/oracle/driver/draw_inputs.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"

namespace morph {
namespace {

enum class Style {
  kOrdinary,  // Small and positive, so mostly in bounds.
  kBoundary,  // Extremes, also for indices.
  kSigned,    // Small, of either sign; indices as in kOrdinary.
  kSizes,     // Indices equal the dynamic sizes.
  kMixed,     // Extremes for data; indices as in kOrdinary.
  kTiny,      // Zeros and ones.
};
constexpr int kStyles = 6;

// After one of each, every other attempt is at the boundaries, where bugs are.
Style StyleOf(int attempt) {
  if (attempt < kStyles) return static_cast<Style>(attempt);
  return attempt % 2 ? Style::kBoundary
                     : static_cast<Style>(attempt / 2 % kStyles);
}

class InputDrawer {
 public:
  InputDrawer(int attempt, Random& random)
      : random_(random),
        style_(StyleOf(attempt)),
        one_size_(attempt < kStyles || attempt % 3 != 0),
        size_(random_.Between(style_ == Style::kBoundary ? 0 : 3, 8)) {}

  void Draw(mlir::Type type, protos::AddDriver::Argument& argument) {
    // A prime, so that rows of a repeated list differ.
    constexpr int64_t kMostScalars = 37;
    int64_t count = 1;
    if (auto shaped = llvm::dyn_cast<mlir::ShapedType>(type)) {
      const int64_t unknown = mlir::ShapedType::kDynamic;
      for (const int64_t size :
           shaped.hasRank() ? shaped.getShape() : llvm::ArrayRef(unknown)) {
        const int64_t dynamic = one_size_ ? size_ : random_.Between(1, 8);
        argument.add_shape(size == unknown ? dynamic : size);
        count = std::min(
            kMostScalars,
            count * std::min(*argument.shape().rbegin(), kMostScalars));
      }
    }
    mlir::Type scalar = mlir::getElementTypeOrSelf(type);
    if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type)) {
      scalar = complex.getElementType();
      count = 2;
    }
    do {
      argument.add_scalars(scalar.isFloat()
                               ? std::bit_cast<int64_t>(Real(scalar))
                               : Integer(scalar));
    } while (--count > 0);
  }

 private:
  bool WantsExtreme() {
    return style_ == Style::kBoundary ||
           (style_ == Style::kMixed && random_.Coin());
  }

  int64_t Integer(mlir::Type type) {
    if (style_ == Style::kTiny) return random_.Between(0, 1);
    if (type.isIndex() && style_ != Style::kBoundary) {
      return style_ == Style::kSizes ? size_ : random_.Between(0, 3);
    }
    if (!WantsExtreme())
      return random_.Between(style_ == Style::kSigned ? -9 : 1, 9);
    const unsigned width =
        type.isIndex() ? 64 : std::min(type.getIntOrFloatBitWidth(), 64U);
    const auto any = static_cast<int64_t>(random_.Bits());
    return random_.Pick(std::to_array<int64_t>(
        {0, 1, -1, llvm::minIntN(width), llvm::minIntN(width) + 1,
         llvm::maxIntN(width), width - 1, (int64_t{1} << (width / 2)) + 1, any,
         any >> random_.Below(64), random_.Between(-9, 9)}));
  }

  double Real(mlir::Type type) {
    using Limits = std::numeric_limits<double>;
    if (style_ == Style::kTiny)
      return static_cast<double>(random_.Between(0, 1));
    if (!WantsExtreme()) {
      // Sums and products of these are mostly exact.
      return style_ == Style::kSigned
                 ? static_cast<double>(random_.Between(-20, 20)) / 8
                 : static_cast<double>(random_.Between(1, 9));
    }
    llvm::APFloat smallest = llvm::APFloat::getSmallest(
        llvm::cast<mlir::FloatType>(type).getFloatSemantics());
    bool rounded = false;
    smallest.convert(llvm::APFloat::IEEEdouble(), llvm::APFloat::rmTowardZero,
                     &rounded);
    const double sign = random_.Between(0, 1) ? 1 : -1;
    return sign * random_.Pick(
                      std::to_array({0.0, 0.0, 0.5, 1.0, 2.5, 0.1, 2147483648.0,
                                     Limits::max(), smallest.convertToDouble(),
                                     Limits::infinity(), Limits::quiet_NaN()}));
  }

  Random& random_;
  Style style_;
  bool one_size_;  // Dynamic sizes usually have to agree.
  int64_t size_;
};

}  // namespace

protos::AddDriver::Call DrawCall(mlir::FunctionOpInterface callee, int attempt,
                                 Random& random) {
  protos::AddDriver::Call call;
  call.set_callee(callee.getName().str());
  InputDrawer drawer(attempt, random);
  for (mlir::Type type : callee.getArgumentTypes()) {
    drawer.Draw(type, *call.add_arguments());
  }
  return call;
}

}  // namespace morph
