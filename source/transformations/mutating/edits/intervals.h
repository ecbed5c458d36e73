#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_INTERVALS_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_INTERVALS_H_

#include <cstdint>
#include <optional>
#include <utility>

#include "mlir/IR/AffineMap.h"
#include "source/ir/indexed_module.h"
#include "source/support/interval.h"

namespace morph::edits {

// What passes guess about sizes and subscripts, to stay in bounds. No
// precondition relies on a guess.

// What the calls pass for a parameter; empty for any other value.
llvm::SmallVector<mlir::Value> PassedValues(const IndexedModule& module,
                                            mlir::Value value);

// The shape of a ranked value, with a small guess for each unknown size.
llvm::SmallVector<int64_t> ExtentsOf(const IndexedModule& module,
                                     mlir::Value shaped);

// Follows constants, calls, loops and simple arithmetic for a few steps.
class Intervals {
 public:
  explicit Intervals(const IndexedModule& module) : module_(module) {}

  void Assume(mlir::Value value, Interval interval) {
    assumed_ = {value, interval};
  }

  // Nothing if unknown or huge.
  std::optional<Interval> Of(mlir::Value value);
  std::optional<Interval> Of(mlir::AffineExpr expression,
                             mlir::ValueRange dimensions,
                             mlir::ValueRange symbols);
  std::optional<Interval> Of(mlir::AffineMap map, unsigned result,
                             mlir::ValueRange operands);

 private:
  std::optional<Interval> OfArgument(mlir::BlockArgument argument);
  std::optional<Interval> OfResult(mlir::Operation* op);
  std::optional<Interval> OfBound(mlir::OpFoldResult bound);

  const IndexedModule& module_;
  std::pair<mlir::Value, Interval> assumed_;
  int steps_left_ = 256;
};

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_INTERVALS_H_
