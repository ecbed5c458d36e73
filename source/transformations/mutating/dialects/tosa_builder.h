#ifndef SOURCE_TRANSFORMATIONS_MUTATING_DIALECTS_TOSA_BUILDER_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_DIALECTS_TOSA_BUILDER_H_

#include "mlir/IR/BuiltinTypes.h"
#include "source/transformations/mutating/dialects/piece_builder.h"

namespace morph::dialects {

using Sizes = llvm::SmallVector<int64_t, 4>;

mlir::RankedTensorType TensorOf(mlir::Value value);
// "array<i64: 1, 2>".
std::string Array(llvm::ArrayRef<int64_t> numbers,
                  llvm::StringRef type = "i64");

// What the recipes for `tosa` share.
class TosaBuilder {
 public:
  explicit TosaBuilder(PieceBuilder& piece)
      : piece(piece), random(piece.random()) {}

  mlir::Type Tensor(llvm::ArrayRef<int64_t> shape,
                    llvm::StringRef element) const;
  mlir::Value Op(llvm::StringRef name, mlir::ValueRange operands,
                 mlir::TypeRange results, const llvm::Twine& attributes = "");
  // With the elements of the first operand. Null if it would be large.
  mlir::Value Reshaping(llvm::StringRef name, mlir::ValueRange operands,
                        llvm::ArrayRef<int64_t> shape,
                        const llvm::Twine& attributes = "");

  mlir::Value Constant(mlir::TypedAttr values);
  mlir::Value Between(mlir::Type type, int64_t low, int64_t high);
  mlir::Value ConstantShape(llvm::ArrayRef<int64_t> extents);
  // A tensor near by, or a constant.
  mlir::Value Any(mlir::Type type);
  mlir::Value ZeroPoint(mlir::Type element);
  std::string NanMode();

  mlir::Value Cast(mlir::Value tensor, llvm::StringRef element);
  // As `i8`, `f16` or `f32`, which every network op takes.
  mlir::Value AsActivations(mlir::Value tensor);
  // In some shape of this rank.
  mlir::Value WithRank(mlir::Value tensor, size_t rank);

  PieceBuilder& piece;
  Random& random;
};

using TosaRecipe = mlir::Value (*)(TosaBuilder&, mlir::Value);
llvm::ArrayRef<TosaRecipe> ElementwiseRecipes();
llvm::ArrayRef<TosaRecipe> LayoutRecipes();
llvm::ArrayRef<TosaRecipe> NetworkRecipes();

}  // namespace morph::dialects

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_DIALECTS_TOSA_BUILDER_H_
