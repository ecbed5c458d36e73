#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/preserving/loops/independence.h"

namespace morph {
namespace {

// Precondition: `loop` is a signed `scf.for` over indices or an `affine.for`,
// without tensors, whose trips are independent.
// Effect: it is an `scf.parallel` or an `affine.parallel`.
class ParallelizeLoop : public TransformationOf<protos::ParallelizeLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop());
    return loop_ && !llvm::isa<mlir::scf::ParallelOp>(loop_->op()) &&
           loop_->variable().getType().isIndex() && !loop_->is_unsigned() &&
           HasIndependentTrips(*loop_) && !TouchesTensors(loop_->op());
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::Operation* op = loop_->op();
    loop_->RecordVariableFacts(facts);
    editor.Before(op);
    if (auto affine = loop_->affine()) {
      HandOverBody(editor, op,
                   CreateWithoutBlocks<mlir::affine::AffineParallelOp>(
                       editor, mlir::TypeRange(),
                       llvm::ArrayRef<mlir::arith::AtomicRMWKind>(),
                       llvm::ArrayRef(affine.getLowerBoundMap()),
                       affine.getLowerBoundOperands(),
                       llvm::ArrayRef(affine.getUpperBoundMap()),
                       affine.getUpperBoundOperands(),
                       llvm::ArrayRef(affine.getStepAsInt())),
                   "affine.yield");
    } else {
      HandOverBody(
          editor, op,
          CreateWithoutBlocks<mlir::scf::ParallelOp>(
              editor, op->getOperand(0), op->getOperand(1), op->getOperand(2)),
          "scf.reduce");
    }
  }

 private:
  std::optional<CountedLoop> loop_;
};

void ParallelizeLoops(FuzzerContext& context) {
  // Few passes work on `affine.parallel`, and it hides the loop from the rest.
  mlir::Operation* loop = context.RandomOpNamed(
      {context.random().Percent(20) ? "affine.for" : "scf.for"});
  protos::ParallelizeLoop message;
  message.set_loop(context.IdOf(loop));
  context.Apply(message);
}

const Registration<ParallelizeLoop> kParallelizeLoop({
    .summary = "Turns a loop whose trips are independent into a parallel loop.",
    .pass = {.name = "parallelize-loops",
             .run = ParallelizeLoops,
             .recommends = {"shift-loops", "scale-loops", "reverse-loops"}},
});

}  // namespace
}  // namespace morph
