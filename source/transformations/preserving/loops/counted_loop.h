#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_COUNTED_LOOP_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_COUNTED_LOOP_H_

#include <cstdint>
#include <optional>
#include <utility>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/support/intervals.h"

namespace morph {

// An `scf.for`, `scf.while`, `scf.parallel` or `affine.for` in the known
// control flow of standard code, on whose form no affine op outside relies; or
// null.
mlir::Operation* FindLoop(const IndexedModule& module, Id id);

// Whether it, or an op in it, takes or gives a tensor. Bufferization does not
// understand affine and parallel loops.
bool TouchesTensors(mlir::Operation* op);

// Makes an op whose regions are left empty.
template <typename OpT, typename... Args>
OpT CreateWithoutBlocks(Editor& editor, Args&&... args) {
  editor.LoadDialectOf(OpT::getOperationName());
  mlir::OpBuilder detached(editor.context());
  OpT op =
      OpT::create(detached, editor.location(), std::forward<Args>(args)...);
  for (mlir::Region& region : op->getRegions()) region.getBlocks().clear();
  editor.Insert(op);
  return op;
}

// Replaces a loop with `heir`, whose last region gets its body and whose last
// results stand for its results. The body then ends in an op named
// `terminator`.
void HandOverBody(Editor& editor, mlir::Operation* loop, mlir::Operation* heir,
                  llvm::StringRef terminator);

// An `scf.for`, an `affine.for`, or one dimension of an `scf.parallel`.
class CountedLoop {
 public:
  enum Part { kLower, kUpper, kStep };

  // Nothing if a bound is irrelevant, or has more than 64 bits.
  static std::optional<CountedLoop> Find(const IndexedModule& module,
                                         const Facts& facts, Id id,
                                         unsigned dimension = 0);
  static std::optional<CountedLoop> Choose(
      FuzzerContext& context, llvm::ArrayRef<llvm::StringRef> names = {
                                  "scf.for", "affine.for", "scf.parallel"});

  mlir::Operation* op() const { return op_; }
  // Null for the others.
  mlir::affine::AffineForOp affine() const {
    return llvm::dyn_cast<mlir::affine::AffineForOp>(op_);
  }
  unsigned dimension() const { return dimension_; }
  mlir::Block* body() const { return &op_->getRegion(0).front(); }
  mlir::Value variable() const { return body()->getArgument(dimension_); }
  bool is_unsigned() const { return is_unsigned_; }
  // Not for an affine loop.
  mlir::OpOperand& operand(Part part) const;

  // These describe the loop as it was found.
  Interval interval(Part part) const { return intervals_[part]; }
  Interval limits() const {
    return LimitsOf(variable().getType(), is_unsigned_);
  }
  // Holds both bounds, and the variable after its last step.
  Interval span() const;
  std::optional<uint64_t> trips() const;

  // Whether every result of an affine loop's bounds is far from overflowing.
  bool HasRoomInAffineBounds() const { return has_room_in_affine_bounds_; }

  // Writes down what the form of the loop tells about its variable, so that it
  // outlives a change of that form.
  void RecordVariableFacts(Facts& facts) const;

  // Each bound B becomes B * factor + offset, the upper one less `slack`, and
  // the step grows by the factor.
  void MapBounds(Editor& editor, Facts& facts, int64_t factor, int64_t offset,
                 int64_t slack = 0) const;

  // For a variable that now runs through other values: `recompute` makes a new
  // value that equals the old variable, and gets its id and its uses.
  void ReplaceVariable(
      Editor& editor,
      llvm::function_ref<mlir::Value(mlir::Value)> recompute) const;
  // The same, where the old variable is `formula` of the new one, `d0`. The
  // formula is one sum, difference or exact quotient with a constant.
  void ReplaceVariable(Editor& editor, mlir::AffineExpr formula,
                       llvm::StringRef arith_name, int64_t constant,
                       bool constant_first = false) const;

 private:
  mlir::Operation* op_ = nullptr;
  unsigned dimension_ = 0;
  bool is_unsigned_ = false;
  bool has_room_in_affine_bounds_ = false;
  Interval intervals_[3];
};

// Between integers and indices; the value itself if it has the type.
mlir::Value EmitIntegerCast(Editor& editor, mlir::Value value, mlir::Type type,
                            bool is_unsigned = false);

// `value * factor + offset`, which wraps; a constant if the value is one.
mlir::Value EmitLinear(Editor& editor, Facts& facts, mlir::Value value,
                       int64_t factor, int64_t offset);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_COUNTED_LOOP_H_
