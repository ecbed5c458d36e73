#include "llvm/ADT/TypeSwitch.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr llvm::StringRef kPositionedOps[] = {"vector.extract", "vector.insert",
                                              "tensor.extract_slice",
                                              "tensor.insert_slice"};

bool IsVectorAccess(mlir::Operation* op) {
  return llvm::isa<mlir::vector::ExtractOp, mlir::vector::InsertOp>(op);
}

llvm::StringRef PositionAttributeOf(mlir::Operation* op) {
  return IsVectorAccess(op) ? "static_position" : "static_offsets";
}

// Empty for any other op.
llvm::ArrayRef<int64_t> StaticPositionOf(mlir::Operation* op) {
  if (!HasName(op, kPositionedOps)) return {};
  return op->getAttrOfType<mlir::DenseI64ArrayAttr>(PositionAttributeOf(op));
}

mlir::MutableOperandRange DynamicPositionOf(mlir::Operation* op) {
  return llvm::TypeSwitch<mlir::Operation*, mlir::MutableOperandRange>(op)
      .Case<mlir::vector::ExtractOp, mlir::vector::InsertOp>(
          [](auto access) { return access.getDynamicPositionMutable(); })
      .Case<mlir::tensor::ExtractSliceOp, mlir::tensor::InsertSliceOp>(
          [](auto slice) { return slice.getOffsetsMutable(); });
}

// Precondition: `op` is a rewritable extraction or insertion, of a vector or of
// a tensor's slice. Its position in the dimension is static, and `index` is
// available there and known to equal it.
// Effect: the op takes that position from `index`.
class MakePositionDynamic
    : public TransformationOf<protos::MakePositionDynamic> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    index_ = FindValueAt(module, message().index(), op_);
    const llvm::ArrayRef<int64_t> position = StaticPositionOf(op_);
    const auto known = facts.KnownInteger(index_);
    return message().dimension() < position.size() && known &&
           index_.getType().isIndex() && known->isNonNegative() &&
           known->getSExtValue() == position[message().dimension()];
  }

  void Apply(Editor& editor, Facts&) override {
    auto position = llvm::to_vector(StaticPositionOf(op_));
    const auto earlier =
        llvm::count(llvm::ArrayRef(position).take_front(message().dimension()),
                    mlir::ShapedType::kDynamic);
    position[message().dimension()] = mlir::ShapedType::kDynamic;
    editor.Modify(op_, [&] {
      mlir::MutableOperandRange dynamic = DynamicPositionOf(op_);
      auto indices = llvm::to_vector(dynamic.getAsOperandRange());
      indices.insert(indices.begin() + earlier, index_);
      dynamic.assign(indices);
      op_->setAttr(PositionAttributeOf(op_),
                   editor.builder().getDenseI64ArrayAttr(position));
    });
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::Value index_;
};

void MakePositionsDynamic(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOpNamed(kPositionedOps);
  if (!op && ShouldMakeSite(context)) {
    op = ConstructSomewhere(context, Container::kVector, /*least_rank=*/1);
  }
  const llvm::ArrayRef<int64_t> position = StaticPositionOf(op);
  if (position.empty()) return;
  size_t dimension = context.random().Below(position.size());
  if (IsVectorAccess(op)) {
    // MLIR 22 lowers a dynamic position only in a vector's last dimension.
    const mlir::Value vector =
        op->getOperand(llvm::isa<mlir::vector::InsertOp>(op) ? 1 : 0);
    dimension = llvm::cast<mlir::VectorType>(vector.getType()).getRank() - 1;
  }
  if (dimension >= position.size() || position[dimension] < 0) return;
  protos::MakePositionDynamic message;
  message.set_op(context.IdOf(op));
  message.set_dimension(dimension);
  message.set_index(context.IdOf(
      ObtainInteger(context, op, mlir::IndexType::get(op->getContext()),
                    position[dimension])));
  context.Apply(message);
}

const Registration<MakePositionDynamic> kMakePositionDynamic({
    .summary = "Takes a static position in a vector, or a slice's offset, from "
               "a value.",
    .pass = {.name = "make-positions-dynamic",
             .run = MakePositionsDynamic,
             .recommends = {"hide-constants"}},
});

}  // namespace
}  // namespace morph
