#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"

namespace morph {
namespace {

mlir::Value Transposed(Editor& editor, mlir::Value value,
                       llvm::ArrayRef<int64_t> order) {
  const auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(value.getType());
  if (!tensor) return editor.Create<mlir::vector::TransposeOp>(value, order);
  const mlir::Value init = EmptyTensor(
      editor, tensor.clone(mlir::applyPermutation(tensor.getShape(), order)));
  return editor.Create<mlir::linalg::TransposeOp>(value, init, order)
      ->getResult(0);
}

// Precondition: `value` is a small shape that is available at `before` and not
// irrelevant, and the permutation reorders its dimensions.
// Effect: it is transposed and transposed back, which gives a synonym.
class AddTransposeRoundTrip
    : public TransformationOf<protos::AddTransposeRoundTrip> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    value_ = FindShapedAt(module, facts, message().value(), before_);
    order_ = llvm::to_vector(message().permutation());
    return value_ && IsProperPermutation(order_, value_.getType().getRank());
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    facts.Inherit(Transposed(editor, Transposed(editor, value_, order_),
                             mlir::invertPermutationVector(order_)),
                  value_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::TypedValue<mlir::ShapedType> value_;
  llvm::SmallVector<int64_t> order_;
};

void AddTransposeRoundTrips(FuzzerContext& context) {
  mlir::OpOperand* use =
      ObtainShapedUse(context, Container::kAny, /*least_rank=*/2);
  if (!use) return;
  const auto order =
      RandomPermutation(context.random(), ShapeOfUse(*use).getRank());
  protos::AddTransposeRoundTrip message;
  message.mutable_permutation()->Add(order.begin(), order.end());
  ApplyAtUse(context, *use, message);
}

const Registration<AddTransposeRoundTrip> kAddTransposeRoundTrip({
    .summary = "Transposes a vector or tensor, and transposes it back.",
    .pass = {.name = "add-transpose-round-trips",
             .run = AddTransposeRoundTrips,
             .chance = {0, 40},
             .recommends = {"generalize-named-ops", "add-slice-round-trips"}},
});

}  // namespace
}  // namespace morph
