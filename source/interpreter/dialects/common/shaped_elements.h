// What the ops on the elements of vectors, tensors and memrefs share.

#ifndef SOURCE_INTERPRETER_DIALECTS_COMMON_SHAPED_ELEMENTS_H_
#define SOURCE_INTERPRETER_DIALECTS_COMMON_SHAPED_ELEMENTS_H_

#include <cstdint>
#include <optional>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinTypes.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

using Indices = llvm::ArrayRef<int64_t>;

// A vector or tensor that holds `element(indices)` at each of its indices.
Value Tabulate(Machine& machine, llvm::ArrayRef<int64_t> shape,
               llvm::function_ref<Value(Indices)> element);

// One element of a vector, tensor or memref. Out of bounds is undefined.
Value ReadElement(Machine& machine, const Value& container, Indices indices);
void WriteElement(Machine& machine, Value& container, Indices indices,
                  const Value& element);

// The elements of `source` in another shape, which must have as many.
Value Reshaped(Machine& machine, const Value& source,
               llvm::ArrayRef<int64_t> shape);

// The `inputs` side by side along `dim`, a dimension of the first.
Value Concatenated(Machine& machine, llvm::ArrayRef<Value> inputs, size_t dim);

// A tensor of rank 1.
Value IndexList(Indices indices);

// Shapes that differ are undefined behaviour.
bool ExpectShape(Machine& machine, llvm::ArrayRef<int64_t> actual,
                 llvm::ArrayRef<int64_t> expected);

// Whether all operands and results of the running op, but for indices, have
// one element type. Some verifiers do not ask for that; it is then unsupported.
bool ExpectOneElementType(Machine& machine);

// A tensor with the contents that `Options::uninitialized` asks for. A sparse
// one holds zeros, and one with another encoding is unsupported.
Value UninitializedTensor(Machine& machine, mlir::RankedTensorType type,
                          llvm::ArrayRef<int64_t> shape);

// Indices saturate, so that an overflow stays out of bounds.
int64_t AddIndices(int64_t lhs, int64_t rhs);

// The trip count of each loop that `maps` range over, from the operand
// dimensions that the loop indexes directly. These must agree.
std::optional<Shape> InferLoopSizes(
    Machine& machine, llvm::ArrayRef<mlir::AffineMap> maps,
    llvm::ArrayRef<llvm::ArrayRef<int64_t>> shapes);

// Sets `indices` to the results of `map`, which has no symbols, at `point`.
void ApplyIndexingMap(Machine& machine, mlir::AffineMap map, Indices point,
                      Shape& indices);

// While it lives, and if `can_interfere`, iterations that depend on each other
// through memory or print make the run an open choice.
class UnorderedIterations {
 public:
  UnorderedIterations(Machine& machine, bool can_interfere)
      : memory_(can_interfere ? &machine.memory() : nullptr) {
    if (memory_) memory_->BeginParallelLoop(/*race_is_undefined=*/false);
  }
  UnorderedIterations(const UnorderedIterations&) = delete;
  UnorderedIterations& operator=(const UnorderedIterations&) = delete;
  ~UnorderedIterations() {
    if (memory_) memory_->EndParallelLoop();
  }

  void Next() {
    if (memory_) memory_->NextParallelIteration();
  }

 private:
  Memory* memory_;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_DIALECTS_COMMON_SHAPED_ELEMENTS_H_
