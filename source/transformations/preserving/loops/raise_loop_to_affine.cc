#include <cstdint>
#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/loops.pb.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/preserving/loops/new_loop.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

constexpr int kLargestLoopToRaise = 200;

// Precondition: `loop` is a signed `scf.for` over indices, of modest size and
// without tensors. Its step is known, and its bounds are affine dimensions or
// symbols.
// Effect: it is an `affine.for`.
class RaiseLoopToAffine : public TransformationOf<protos::RaiseLoopToAffine> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    loop_ = CountedLoop::Find(module, facts, message().loop());
    if (!loop_) return false;
    auto op = llvm::dyn_cast<mlir::scf::ForOp>(loop_->op());
    return op && !loop_->is_unsigned() &&
           loop_->interval(CountedLoop::kStep).IsSingle() &&
           IsAffineDimensionAt(op.getLowerBound(), op) &&
           IsAffineDimensionAt(op.getUpperBound(), op) &&
           HasAtMostOps(op, kLargestLoopToRaise) && !TouchesTensors(op);
  }

  void Apply(Editor& editor, Facts& facts) override {
    auto op = llvm::cast<mlir::scf::ForOp>(loop_->op());
    loop_->RecordVariableFacts(facts);
    const AffineLoopBound lower(op.getLowerBound(), op);
    const AffineLoopBound upper(op.getUpperBound(), op);
    editor.Before(op);
    HandOverBody(
        editor, op,
        CreateWithoutBlocks<mlir::affine::AffineForOp>(
            editor, lower.operands, lower.map, upper.operands, upper.map,
            static_cast<int64_t>(loop_->interval(CountedLoop::kStep).low),
            op.getInitArgs()),
        "affine.yield");
  }

 private:
  std::optional<CountedLoop> loop_;
};

void RaiseLoopsToAffine(FuzzerContext& context) {
  protos::RaiseLoopToAffine message;
  message.set_loop(context.IdOf(context.RandomOpNamed({"scf.for"})));
  context.Apply(message);
}

const Registration<RaiseLoopToAffine> kRaiseLoopToAffine({
    .summary = "Turns an `scf.for` into an `affine.for`.",
    .pass = {.name = "raise-loops-to-affine",
             .run = RaiseLoopsToAffine,
             .recommends = {"raise-accesses-to-affine"}},
});

}  // namespace
}  // namespace morph
