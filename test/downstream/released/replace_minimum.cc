#include "examples/downstream/dialect.h"
#include "examples/downstream/sat.pb.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "source/api/transformation.h"

namespace sat {
namespace {

// Precondition: `op` is min(x, k) on integers, for a constant k >= 0.
// Effect: it is (x + room) - room, saturating, where k + room is the largest
// integer.
class MinimumBySaturation : public morph::TransformationOf<ReplaceMinimum> {
 public:
  bool IsApplicable(const morph::IndexedModule& module,
                    const morph::Facts& facts) override {
    op_ = morph::FindRewritableOp<mlir::arith::MinSIOp>(module, facts,
                                                        message().op());
    return op_ && op_.getType().isSignlessInteger() &&
           mlir::matchPattern(op_.getRhs(), mlir::m_ConstantInt(&limit_)) &&
           limit_.isNonNegative();
  }

  void Apply(morph::Editor& editor, morph::Facts& /*facts*/) override {
    const llvm::APInt room =
        llvm::APInt::getSignedMaxValue(limit_.getBitWidth()) - limit_;
    editor.Before(op_);
    mlir::Value sum = op_.getLhs();
    for (const llvm::APInt& addend : {room, -room}) {
      const mlir::Value constant =
          editor.Create<mlir::arith::ConstantIntOp>(op_.getType(), addend);
      sum = editor.Create<AddOp>(op_.getType(), sum, constant);
    }
    editor.Replace(op_, sum);
  }

 private:
  mlir::arith::MinSIOp op_;
  llvm::APInt limit_;
};

void ReplaceMinimums(morph::FuzzerContext& context) {
  if (auto op = context.RandomOp<mlir::arith::MinSIOp>()) {
    ReplaceMinimum message;
    message.set_op(context.IdOf(op.getOperation()));
    context.Apply(message);
  }
}

const morph::Registration<MinimumBySaturation> kReplaceMinimum({
    .summary = "Computes a minimum by saturating additions.",
    .pass = {.name = "sat-replace-minimums", .run = ReplaceMinimums},
});

}  // namespace
}  // namespace sat
