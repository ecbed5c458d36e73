#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_SHAPED_LANES_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_SHAPED_LANES_H_

#include <cstdint>

#include "mlir/IR/BuiltinTypes.h"
#include "source/facts/facts.h"

// Small vectors and tensors, and moving scalars into and out of them. In `llvm`
// code, these are vectors of one dimension, and the ops are those of `llvm`.

namespace morph {

inline constexpr int64_t kMostLanes = 256;

bool IsPlainScalar(mlir::Type type);

// The type, if it is a vector or tensor of 1 to kMostLanes plain scalars, of a
// fixed shape with at least one dimension; else null.
mlir::ShapedType AsSmallShape(mlir::Type type);

// Whether ops on such a type may go before the op, which may be null. A tensor
// becomes a buffer, so it needs sequential control flow.
bool MayUseShapeAt(const IndexedModule& module, mlir::Operation* before,
                   mlir::ShapedType type);

// The type that the text names, if it is a small shape that may be used there.
mlir::ShapedType FindShapeAt(const IndexedModule& module, llvm::StringRef text,
                             mlir::Operation* before);

// A value that is available before the op, is not irrelevant, and is a plain
// scalar, or a small shape that may be used there; else null.
mlir::Value FindScalarAt(const IndexedModule& module, const Facts& facts, Id id,
                         mlir::Operation* before);
mlir::TypedValue<mlir::ShapedType> FindShapedAt(const IndexedModule& module,
                                                const Facts& facts, Id id,
                                                mlir::Operation* before);

// Of 0 to size - 1, and not the identity.
bool IsProperPermutation(llvm::ArrayRef<int64_t> order, size_t size);

// Whether it is an op of `arith` or `math` that gives one result lane by lane.
bool IsStandardElementwise(mlir::Operation* op);

// A copy of such an op on other operands, not yet in the module.
mlir::Operation* CopyOnto(mlir::Operation* op, mlir::ValueRange operands,
                          mlir::Type result);

// Makes its ops in front of one op.
class LaneBuilder {
 public:
  LaneBuilder(Editor& editor, mlir::Operation* before);

  mlir::Value Splat(mlir::ShapedType type, mlir::Value scalar);
  mlir::Value FromElements(mlir::ShapedType type, mlir::ValueRange scalars);
  mlir::Value Insert(mlir::Value scalar, mlir::Value shaped, int64_t lane);
  mlir::Value Extract(mlir::Value shaped, int64_t lane);
  // Only for vectors. The mask counts along the first dimension.
  mlir::Value Shuffle(mlir::Value first, mlir::Value second,
                      llvm::ArrayRef<int64_t> mask);

 private:
  // As constant ops.
  llvm::SmallVector<mlir::Value> IndicesOf(mlir::Value shaped, int64_t lane);

  Editor& editor_;
  bool is_llvm_;
};

// A `tensor.empty` of a static type.
mlir::Value EmptyTensor(Editor& editor, mlir::ShapedType type);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_SHAPED_LANES_H_
