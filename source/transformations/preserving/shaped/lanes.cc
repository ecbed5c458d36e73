#include "source/transformations/preserving/shaped/lanes.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

llvm::SmallVector<int64_t> PositionOfLane(mlir::Value shaped, int64_t lane) {
  return mlir::delinearize(
      lane, mlir::computeStrides(
                llvm::cast<mlir::ShapedType>(shaped.getType()).getShape()));
}

}  // namespace

bool IsPlainScalar(mlir::Type type) {
  return (type.isSignlessIntOrIndex() && !type.isInteger(0)) || type.isF16() ||
         type.isF32() || type.isF64();
}

mlir::ShapedType AsSmallShape(mlir::Type type) {
  const auto vector = llvm::dyn_cast_if_present<mlir::VectorType>(type);
  const auto tensor = llvm::dyn_cast_if_present<mlir::RankedTensorType>(type);
  if (vector ? vector.isScalable() : !tensor || tensor.getEncoding()) {
    return nullptr;
  }
  const auto shaped = llvm::cast<mlir::ShapedType>(type);
  int64_t lanes = 1;
  for (const int64_t size : shaped.getShape()) {
    if (size < 1 || size > kMostLanes / lanes) return nullptr;
    lanes *= size;
  }
  return shaped.getRank() && IsPlainScalar(shaped.getElementType()) ? shaped
                                                                    : nullptr;
}

bool MayUseShapeAt(const IndexedModule& module, mlir::Operation* before,
                   mlir::ShapedType type) {
  if (!before || !type) return false;
  const Vocabulary vocabulary = Vocabulary::At(before);
  const Surroundings around = Survey(module, before);
  return around.editable &&
         (vocabulary.is_standard() || vocabulary.is_llvm()) &&
         vocabulary.HasConstants(type) &&
         (llvm::isa<mlir::VectorType>(type) || around.sequential);
}

mlir::ShapedType FindShapeAt(const IndexedModule& module, llvm::StringRef text,
                             mlir::Operation* before) {
  const mlir::ShapedType type = AsSmallShape(module.spelling().ParseType(text));
  return MayUseShapeAt(module, before, type) ? type : nullptr;
}

mlir::Value FindScalarAt(const IndexedModule& module, const Facts& facts, Id id,
                         mlir::Operation* before) {
  const mlir::Value value = FindValueAt(module, id, before);
  return value && IsPlainScalar(value.getType()) && !facts.IsIrrelevant(value)
             ? value
             : nullptr;
}

mlir::TypedValue<mlir::ShapedType> FindShapedAt(const IndexedModule& module,
                                                const Facts& facts, Id id,
                                                mlir::Operation* before) {
  const mlir::Value value = FindValueAt(module, id, before);
  if (!value || facts.IsIrrelevant(value) ||
      !MayUseShapeAt(module, before, AsSmallShape(value.getType()))) {
    return nullptr;
  }
  return llvm::cast<mlir::TypedValue<mlir::ShapedType>>(value);
}

bool IsProperPermutation(llvm::ArrayRef<int64_t> order, size_t size) {
  const auto identity = llvm::seq<int64_t>(static_cast<int64_t>(size));
  return order.size() == size && !llvm::is_sorted(order) &&
         std::is_permutation(order.begin(), order.end(), identity.begin());
}

bool IsStandardElementwise(mlir::Operation* op) {
  return op->getNumResults() == 1 &&
         mlir::OpTrait::hasElementwiseMappableTraits(op) &&
         llvm::is_contained({"arith", "math"},
                            op->getName().getDialectNamespace());
}

mlir::Operation* CopyOnto(mlir::Operation* op, mlir::ValueRange operands,
                          mlir::Type result) {
  mlir::Operation* copy = op->clone();
  copy->setOperands(operands);
  copy->getResult(0).setType(result);
  return copy;
}

LaneBuilder::LaneBuilder(Editor& editor, mlir::Operation* before)
    : editor_(editor), is_llvm_(Vocabulary::At(before).is_llvm()) {
  editor.Before(before);
}

mlir::Value LaneBuilder::Splat(mlir::ShapedType type, mlir::Value scalar) {
  if (llvm::isa<mlir::TensorType>(type)) {
    return editor_.Create<mlir::tensor::SplatOp>(scalar, type,
                                                 mlir::ValueRange());
  }
  if (!is_llvm_) return editor_.Create<mlir::vector::BroadcastOp>(type, scalar);
  const mlir::Value one = FromElements(type, scalar);
  return Shuffle(one, one, llvm::SmallVector<int64_t>(type.getNumElements()));
}

mlir::Value LaneBuilder::FromElements(mlir::ShapedType type,
                                      mlir::ValueRange scalars) {
  if (llvm::isa<mlir::TensorType>(type)) {
    return editor_.Create<mlir::tensor::FromElementsOp>(type, scalars);
  }
  if (!is_llvm_) {
    return editor_.Create<mlir::vector::FromElementsOp>(type, scalars);
  }
  mlir::Value vector = editor_.Create<mlir::LLVM::PoisonOp>(type);
  int64_t lane = 0;
  for (const mlir::Value scalar : scalars)
    vector = Insert(scalar, vector, lane++);
  return vector;
}

mlir::Value LaneBuilder::Insert(mlir::Value scalar, mlir::Value shaped,
                                int64_t lane) {
  if (llvm::isa<mlir::TensorType>(shaped.getType())) {
    return editor_.Create<mlir::tensor::InsertOp>(scalar, shaped,
                                                  IndicesOf(shaped, lane));
  }
  if (is_llvm_) {
    return editor_.Create<mlir::LLVM::InsertElementOp>(
        shaped, scalar, IndicesOf(shaped, lane).front());
  }
  return editor_.Create<mlir::vector::InsertOp>(scalar, shaped,
                                                PositionOfLane(shaped, lane));
}

mlir::Value LaneBuilder::Extract(mlir::Value shaped, int64_t lane) {
  if (llvm::isa<mlir::TensorType>(shaped.getType())) {
    return editor_.Create<mlir::tensor::ExtractOp>(shaped,
                                                   IndicesOf(shaped, lane));
  }
  if (is_llvm_) {
    return editor_.Create<mlir::LLVM::ExtractElementOp>(
        shaped, IndicesOf(shaped, lane).front());
  }
  return editor_.Create<mlir::vector::ExtractOp>(shaped,
                                                 PositionOfLane(shaped, lane));
}

mlir::Value LaneBuilder::Shuffle(mlir::Value first, mlir::Value second,
                                 llvm::ArrayRef<int64_t> mask) {
  if (is_llvm_) {
    return editor_.Create<mlir::LLVM::ShuffleVectorOp>(
        first, second, llvm::to_vector_of<int32_t>(mask));
  }
  return editor_.Create<mlir::vector::ShuffleOp>(first, second, mask);
}

llvm::SmallVector<mlir::Value> LaneBuilder::IndicesOf(mlir::Value shaped,
                                                      int64_t lane) {
  const Vocabulary vocabulary = *Vocabulary::Named(is_llvm_ ? "llvm" : "arith");
  mlir::Builder& builder = editor_.builder();
  llvm::SmallVector<mlir::Value> indices;
  for (const int64_t index : PositionOfLane(shaped, lane)) {
    indices.push_back(
        vocabulary.Constant(editor_, is_llvm_ ? builder.getI64IntegerAttr(index)
                                              : builder.getIndexAttr(index)));
  }
  return indices;
}

mlir::Value EmptyTensor(Editor& editor, mlir::ShapedType type) {
  return editor.Create<mlir::tensor::EmptyOp>(type.getShape(),
                                              type.getElementType());
}

}  // namespace morph
