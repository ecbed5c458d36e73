#include "source/transformations/mutating/dialects/tosa_builder.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace morph::dialects {

namespace {

constexpr int64_t kMostElements = 96;
constexpr int kChanceOfConstantInput = 15;

}  // namespace

mlir::RankedTensorType TensorOf(mlir::Value value) {
  return llvm::cast<mlir::RankedTensorType>(value.getType());
}

std::string Array(llvm::ArrayRef<int64_t> numbers, llvm::StringRef type) {
  return absl::StrCat("array<", type.str(), numbers.empty() ? "" : ": ",
                      absl::StrJoin(numbers, ", "), ">");
}

mlir::Type TosaBuilder::Tensor(llvm::ArrayRef<int64_t> shape,
                               llvm::StringRef element) const {
  return mlir::RankedTensorType::get(shape, piece.Type(element));
}

mlir::Value TosaBuilder::Op(llvm::StringRef name, mlir::ValueRange operands,
                            mlir::TypeRange results,
                            const llvm::Twine& attributes) {
  const int64_t count =
      llvm::cast<mlir::ShapedType>(results.front()).getNumElements();
  return count <= kMostElements
             ? piece.Op("tosa." + name, operands, results, attributes)
             : nullptr;
}

mlir::Value TosaBuilder::Reshaping(llvm::StringRef name,
                                   mlir::ValueRange operands,
                                   llvm::ArrayRef<int64_t> shape,
                                   const llvm::Twine& attributes) {
  return Op(name, operands, TensorOf(operands.front()).clone(shape),
            attributes);
}

mlir::Value TosaBuilder::Constant(mlir::TypedAttr values) {
  return piece.Constant("tosa.const", "values", values);
}

mlir::Value TosaBuilder::Between(mlir::Type type, int64_t low, int64_t high) {
  return Constant(piece.NumbersBetween(type, low, high));
}

mlir::Value TosaBuilder::ConstantShape(llvm::ArrayRef<int64_t> extents) {
  return piece.Op(
      "tosa.const_shape", {},
      piece.Type(absl::StrCat("!tosa.shape<", extents.size(), ">")),
      "values = " + piece.context().Spell(mlir::Attribute(
                        piece.builder().getIndexTensorAttr(extents))));
}

mlir::Value TosaBuilder::Any(mlir::Type type) {
  const mlir::Value nearby = random.Coin() ? piece.Nearby(type) : nullptr;
  return nearby ? nearby : Constant(piece.Numbers(type));
}

mlir::Value TosaBuilder::ZeroPoint(mlir::Type element) {
  const int64_t reach = element.isInteger(8) ? random.Pick({0, 3, 127}) : 0;
  return Between(mlir::RankedTensorType::get({1}, element), -reach, reach);
}

std::string TosaBuilder::NanMode() {
  return absl::StrCat("nan_mode = #tosa.nan_mode<",
                      random.Percent(30) ? "IGNORE>" : "PROPAGATE>");
}

mlir::Value TosaBuilder::Cast(mlir::Value tensor, llvm::StringRef element) {
  const mlir::Type type = Tensor(TensorOf(tensor).getShape(), element);
  return type == tensor.getType() ? tensor : Op("cast", tensor, type);
}

mlir::Value TosaBuilder::AsActivations(mlir::Value tensor) {
  const mlir::Type element = TensorOf(tensor).getElementType();
  return element.isF16() ? tensor
                         : Cast(tensor, element.isFloat() ? "f32" : "i8");
}

mlir::Value TosaBuilder::WithRank(mlir::Value tensor, size_t rank) {
  if (TensorOf(tensor).getRank() == rank && random.Percent(70)) return tensor;
  Sizes shape(rank, 1);
  int64_t left = TensorOf(tensor).getNumElements();
  for (int64_t factor = 2; left > 1; ++factor) {
    for (; left % factor == 0; left /= factor)
      shape[random.Below(rank)] *= factor;
  }
  return Reshaping("reshape", {tensor, ConstantShape(shape)}, shape);
}

mlir::Value ComputeInTosa(PieceBuilder& piece, mlir::Value tensor) {
  auto type = llvm::dyn_cast<mlir::RankedTensorType>(tensor.getType());
  if (!type || !type.hasStaticShape() || type.getNumElements() == 0 ||
      type.getNumElements() > kMostElements ||
      !type.getElementType().isSignlessIntOrFloat() || type.getEncoding()) {
    return nullptr;
  }
  TosaBuilder tosa(piece);
  // Folders want constants.
  if (llvm::isa<mlir::BlockArgument>(tensor) &&
      tosa.random.Percent(kChanceOfConstantInput))
    tensor = tosa.Constant(piece.Numbers(type));
  const auto recipes =
      tosa.random.Pick({ElementwiseRecipes(), ElementwiseRecipes(),
                        LayoutRecipes(), NetworkRecipes()});
  const mlir::Value result = tosa.random.Pick(recipes)(tosa, tensor);
  return result == tensor ? nullptr : result;
}

}  // namespace morph::dialects
