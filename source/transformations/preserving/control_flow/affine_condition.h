#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_AFFINE_CONDITION_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_AFFINE_CONDITION_H_

#include <optional>

#include "mlir/IR/IntegerSet.h"
#include "protos/control_flow.pb.h"
#include "source/engine/fuzzer_context.h"

namespace morph {

// The condition of a new `affine.if`, whose outcome is known.
class AffineGuard {
 public:
  // Nothing unless the index is a dimension or a symbol at `point`, is not
  // poison, and has a small range over which the outcome is the same.
  static std::optional<AffineGuard> Find(
      const IndexedModule& module, const Facts& facts,
      const protos::AffineCondition& condition, mlir::Operation* point);
  // Mostly on an induction variable, and one step from the other outcome.
  static protos::AffineCondition Choose(FuzzerContext& context,
                                        mlir::Operation* point, bool holds);

  bool holds() const { return holds_; }

  // An `affine.if` whose regions have no blocks yet.
  mlir::Operation* Create(Editor& editor, mlir::TypeRange results) const;

 private:
  mlir::Value index_;
  mlir::IntegerSet set_;
  bool holds_ = false;
};

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_AFFINE_CONDITION_H_
