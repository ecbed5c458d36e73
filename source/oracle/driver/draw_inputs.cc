#include "source/oracle/driver/draw_inputs.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <optional>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"

namespace morph {
namespace {

enum class Style {
  kOrdinary,  // Small and positive, so mostly in bounds.
  kWide,      // Integers that no narrower type holds; floats as in kSigned.
  kLandmark,  // The function's next landmark, beside others and small numbers.
  kBoundary,  // Extremes, also for indices.
  kSigned,    // Small, of either sign; indices as in kOrdinary.
  kSizes,     // Indices equal the dynamic sizes.
  kWideData,  // As kWide, but for indices, which are as in kOrdinary.
  kMixed,     // Extremes for data; indices as in kOrdinary.
  kTiny,      // Zeros and ones.
};
constexpr int kStyles = 9;

struct Attempt {
  Style style;
  // How many earlier attempts were of kLandmark, if this one is.
  int landmark = 0;
};

// After one of each style, most attempts are at landmarks and boundaries, where
// bugs are.
Attempt PlanAttempt(int number) {
  if (number < kStyles) return {static_cast<Style>(number)};
  const int later = number - kStyles;
  if (later % 2 == 0) return {Style::kLandmark, 1 + (later / 2)};
  if (later % 8 != 7) return {Style::kBoundary};
  // Backwards, since the first styles have had the most attention.
  return {static_cast<Style>(kStyles - 1 - (later / 8 % kStyles))};
}

class InputDrawer {
 public:
  InputDrawer(int attempt, const Landmarks& landmarks, Random& random)
      : random_(random),
        landmarks_(landmarks),
        style_(PlanAttempt(attempt).style),
        landmark_(PlanAttempt(attempt).landmark),
        one_size_(attempt < kStyles || attempt % 3 != 0),
        size_(random_.Between(style_ == Style::kBoundary ? 0 : 3, 8)) {}

  // The argument in focus is sure to get the attempt's landmark.
  void Draw(mlir::Type type, bool in_focus,
            protos::AddDriver::Argument& argument) {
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
      const std::optional<int64_t> landmark =
          Landmark(scalar, argument.scalars().empty(), in_focus);
      argument.add_scalars(landmark ? *landmark : Drawn(scalar));
    } while (--count > 0);
  }

 private:
  bool WantsSigns() const {
    return llvm::is_contained({Style::kSigned, Style::kWide, Style::kLandmark},
                              style_);
  }

  bool WantsExtreme() {
    return style_ == Style::kBoundary ||
           (style_ == Style::kMixed && random_.Coin());
  }

  std::optional<int64_t> Landmark(mlir::Type type, bool is_first,
                                  bool in_focus) {
    if (style_ != Style::kLandmark) return std::nullopt;
    // Any argument may be the one that a constant of its type is compared with.
    const auto* own = landmarks_.constants.find(type);
    if (is_first && own != landmarks_.constants.end() &&
        landmark_ < own->second.size()) {
      return own->second[landmark_];
    }
    const auto& all = type.isFloat() ? landmarks_.reals : landmarks_.integers;
    if (all.empty()) return std::nullopt;
    if ((is_first && in_focus) || random_.Percent(25)) {
      return all[landmark_ % all.size()];
    }
    if (random_.Percent(25)) return random_.Pick(all);
    return std::nullopt;
  }

  int64_t Drawn(mlir::Type type) {
    return type.isFloat() ? std::bit_cast<int64_t>(Real(type)) : Integer(type);
  }

  // Its top two bits differ.
  int64_t WideInteger(unsigned width) {
    const int64_t positive =
        static_cast<int64_t>((random_.Bits() >> 2) | (uint64_t{1} << 62)) >>
        (64 - width);
    return random_.Coin() ? positive : ~positive;
  }

  int64_t Integer(mlir::Type type) {
    const unsigned width =
        type.isIndex() ? 64 : std::min(type.getIntOrFloatBitWidth(), 64U);
    if (style_ == Style::kTiny) return random_.Between(0, 1);
    if (style_ == Style::kWide ||
        (style_ == Style::kWideData && !type.isIndex())) {
      return WideInteger(width);
    }
    if (type.isIndex() && style_ != Style::kBoundary) {
      return style_ == Style::kSizes ? size_ : random_.Between(0, 3);
    }
    if (!WantsExtreme()) return random_.Between(WantsSigns() ? -9 : 1, 9);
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
      return WantsSigns() ? static_cast<double>(random_.Between(-20, 20)) / 8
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
  const Landmarks& landmarks_;
  Style style_;
  int landmark_;
  bool one_size_;  // Dynamic sizes usually have to agree.
  int64_t size_;
};

}  // namespace

protos::AddDriver::Call DrawCall(mlir::FunctionOpInterface callee, int attempt,
                                 const Landmarks& landmarks, Random& random) {
  protos::AddDriver::Call call;
  call.set_callee(callee.getName().str());
  call.set_states_convention(llvm::isa<mlir::LLVM::LLVMFuncOp>(*callee));
  InputDrawer drawer(attempt, landmarks, random);
  const uint64_t focus = random.Below(callee.getNumArguments());
  for (const auto [index, type] : llvm::enumerate(callee.getArgumentTypes())) {
    drawer.Draw(type, index == focus, *call.add_arguments());
  }
  return call;
}

}  // namespace morph
