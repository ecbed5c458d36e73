#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_NEW_LOOP_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_NEW_LOOP_H_

#include <cstdint>
#include <optional>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "protos/loops.pb.h"
#include "source/engine/fuzzer_context.h"

namespace morph {

// A dimension or a symbol at `point`, as the bound of an `affine.for` there.
struct AffineLoopBound {
  AffineLoopBound(mlir::Value bound, mlir::Operation* point);

  mlir::AffineMap map;
  llvm::SmallVector<mlir::Value, 1> operands;
};

// A loop with a known number of trips, in any of the forms of a LoopSpace.
class NewLoop {
 public:
  // Nothing unless such a loop could stand before `point`, and carry values if
  // `carries`, and its variable would not overflow.
  static std::optional<NewLoop> Find(const IndexedModule& module,
                                     const Facts& facts,
                                     const protos::LoopSpace& space,
                                     mlir::Operation* point, bool carries);
  // Obtains the bounds for so many trips.
  static std::optional<protos::LoopSpace> Choose(FuzzerContext& context,
                                                 mlir::Operation* point,
                                                 int trips, bool carries);

  uint64_t trips() const { return trips_; }
  mlir::Value lower() const { return lower_; }
  int64_t VariableInTrip(uint64_t trip) const {
    return first_ + (trip * stride_);
  }
  bool AllowsTensors() const {
    return form_ == protos::LoopSpace::FOR || form_ == protos::LoopSpace::WHILE;
  }

  // Makes the loop; new ops then go into its body, until Close ends that.
  void Open(Editor& editor, mlir::ValueRange initial);
  void Close(Editor& editor, mlir::ValueRange next) const;

  // These need Open.
  mlir::Operation* op() const { return op_; }
  mlir::Block* body() const { return &op_->getRegions().back().front(); }
  mlir::Value variable() const { return body()->getArgument(0); }
  mlir::ValueRange arguments() const {
    return body()->getArguments().drop_front();
  }
  mlir::ValueRange results() const {
    return op_->getResults().take_back(arguments().size());
  }

 private:
  protos::LoopSpace::Form form_ = protos::LoopSpace::FOR;
  mlir::Operation* point_ = nullptr;
  mlir::Value lower_;
  mlir::Value upper_;
  mlir::Value step_;
  int64_t first_ = 0;
  int64_t stride_ = 1;
  uint64_t trips_ = 0;
  mlir::Operation* op_ = nullptr;
};

// An `scf.while` that runs as long as `predicate` holds of its first value and
// `bound`, and forwards all its values. Its second region is left empty.
mlir::Operation* CreateCountingWhile(Editor& editor, mlir::Value start,
                                     mlir::ValueRange initial,
                                     mlir::arith::CmpIPredicate predicate,
                                     mlir::Value bound);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_NEW_LOOP_H_
