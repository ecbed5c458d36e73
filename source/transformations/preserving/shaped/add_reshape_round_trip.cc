#include <numeric>

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Tensors go by way of one dimension.
mlir::Value Reshaped(Editor& editor, mlir::Value value, mlir::ShapedType to) {
  const auto from = llvm::cast<mlir::ShapedType>(value.getType());
  if (llvm::isa<mlir::VectorType>(to)) {
    return editor.Create<mlir::vector::ShapeCastOp>(to, value);
  }
  const auto one_group = [](mlir::ShapedType type) {
    return llvm::to_vector_of<int64_t, 2>(llvm::seq(type.getRank()));
  };
  using Groups = llvm::ArrayRef<mlir::ReassociationIndices>;
  if (from.getRank() > 1) {
    value = editor.Create<mlir::tensor::CollapseShapeOp>(
        value, Groups(one_group(from)));
  }
  if (to.getRank() == 1) return value;
  return editor.Create<mlir::tensor::ExpandShapeOp>(to, value,
                                                    Groups(one_group(to)));
}

// Precondition: `value` is a small shape that is available at `before`, in
// standard code, and not irrelevant. `shape` is another, of as many elements.
// Effect: it is reshaped to that and back, which gives a synonym.
class AddReshapeRoundTrip
    : public TransformationOf<protos::AddReshapeRoundTrip> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    value_ = FindShapedAt(module, facts, message().value(), before_);
    const auto shape = llvm::to_vector(message().shape());
    if (!value_ || !Vocabulary::At(before_).is_standard() ||
        llvm::any_of(shape, [](int64_t size) { return size < 1; })) {
      return false;
    }
    mlir::ShapedType type = value_.getType();
    via_ = AsSmallShape(
        llvm::isa<mlir::VectorType>(type)
            ? mlir::Type(mlir::VectorType::get(shape, type.getElementType()))
            : type.clone(shape));
    return via_ && via_ != type &&
           via_.getNumElements() == type.getNumElements();
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    facts.Inherit(
        Reshaped(editor, Reshaped(editor, value_, via_), value_.getType()),
        value_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::TypedValue<mlir::ShapedType> value_;
  mlir::ShapedType via_;
};

void AddReshapeRoundTrips(FuzzerContext& context) {
  mlir::OpOperand* use = ObtainShapedUse(context);
  if (!use) return;
  protos::AddReshapeRoundTrip message;
  int64_t left = ShapeOfUse(*use).getNumElements();
  for (uint64_t more = context.random().Below(3); more > 0; --more) {
    const int64_t size = std::gcd(left, context.random().Between(1, 12));
    message.add_shape(size);
    left /= size;
  }
  message.add_shape(left);
  ApplyAtUse(context, *use, message);
}

const Registration<AddReshapeRoundTrip> kAddReshapeRoundTrip({
    .summary =
        "Gives a vector or tensor another shape, and then its own again.",
    .pass = {.name = "add-reshape-round-trips",
             .run = AddReshapeRoundTrips,
             .chance = {0, 40},
             .recommends = {"add-transpose-round-trips"}},
});

}  // namespace
}  // namespace morph
