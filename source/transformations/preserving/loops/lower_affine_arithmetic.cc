#include "protos/loops.pb.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `op` is an `affine.apply`, `affine.min` or `affine.max` that
// may be rewritten. Effect: `arith` ops compute its result.
class LowerAffineArithmetic
    : public TransformationOf<protos::LowerAffineArithmetic> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    if (!HasName(op_, {"affine.apply", "affine.min", "affine.max"}))
      return false;
    map_ = op_->getAttrOfType<mlir::AffineMapAttr>("map").getValue();
    return map_.getNumResults() > 0;
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(op_);
    editor.Replace(op_, ExpandAffineExtreme(editor, map_, op_->getOperands(),
                                            HasName(op_, {"affine.min"})));
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::AffineMap map_;
};

void LowerAffineArithmeticOps(FuzzerContext& context) {
  protos::LowerAffineArithmetic message;
  message.set_op(context.IdOf(
      context.RandomOpNamed({"affine.apply", "affine.min", "affine.max"})));
  context.Apply(message);
}

const Registration<LowerAffineArithmetic> kLowerAffineArithmetic({
    .summary = "Computes an `affine.apply`, `affine.min` or `affine.max` with "
               "`arith` ops.",
    .pass = {.name = "lower-affine-arithmetic",
             .run = LowerAffineArithmeticOps,
             .chance = {0, 30}},
});

}  // namespace
}  // namespace morph
