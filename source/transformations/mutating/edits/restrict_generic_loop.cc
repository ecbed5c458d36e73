#include <cstdint>

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

// Precondition: `op` is an editable `linalg.generic` of static shapes, with no
// `linalg.index`. Either `follows` is another loop of the same range as `loop`,
// or `constant` is in that range.
// Effect: `loop` is gone and has that value, so the op covers only a diagonal
// or a slice of its iterations. The followed loop is parallel if either was.
class RestrictGenericLoop
    : public TransformationOf<protos::RestrictGenericLoop> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp<mlir::linalg::GenericOp>(module, message().op());
    if (!op_ || op_.hasDynamicShape() || op_.hasIndexSemantics()) return false;
    const llvm::SmallVector<int64_t> trips = op_.getStaticLoopRanges();
    const uint32_t loop = message().loop();
    if (loop >= trips.size()) return false;
    if (!message().has_follows()) return message().constant() < trips[loop];
    const uint32_t other = message().follows();
    return other < trips.size() && other != loop && trips[other] == trips[loop];
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::Builder& builder = editor.builder();
    const uint32_t loop = message().loop();
    llvm::SmallVector<mlir::AffineExpr> values;
    for (uint32_t old = 0; old < op_.getNumLoops(); ++old)
      values.push_back(builder.getAffineDimExpr(old > loop ? old - 1 : old));
    values[loop] = message().has_follows()
                       ? values[message().follows()]
                       : builder.getAffineConstantExpr(message().constant());
    const auto restriction =
        mlir::AffineMap::get(values.size() - 1, 0, values, editor.context());
    const auto maps = llvm::map_to_vector(
        op_.getIndexingMapsArray(),
        [&](mlir::AffineMap map) { return map.compose(restriction); });
    auto iterators = llvm::to_vector(op_.getIteratorTypes().getValue());
    if (message().has_follows() && op_.getIteratorTypesArray()[loop] ==
                                       mlir::utils::IteratorType::parallel) {
      iterators[message().follows()] = iterators[loop];
    }
    iterators.erase(iterators.begin() + loop);
    editor.Modify(op_, [&] {
      op_.setIndexingMapsAttr(builder.getAffineMapArrayAttr(maps));
      op_.setIteratorTypesAttr(builder.getArrayAttr(iterators));
    });
  }

 private:
  mlir::linalg::GenericOp op_;
};

void RestrictGenericLoops(FuzzerContext& context) {
  Random& random = context.random();
  auto op = context.RandomOp<mlir::linalg::GenericOp>();
  if (!op || !op.getNumLoops() || op.hasDynamicShape()) return;
  const llvm::SmallVector<int64_t> trips = op.getStaticLoopRanges();
  const size_t loop = random.Below(trips.size());
  const size_t other = random.Below(trips.size());
  if (trips[loop] == 0) return;
  protos::RestrictGenericLoop message;
  message.set_op(context.IdOf(op.getOperation()));
  message.set_loop(loop);
  if (other != loop && trips[other] == trips[loop]) {
    message.set_follows(other);
  } else {
    message.set_constant(random.Below(trips[loop]));
  }
  context.Apply(message);
}

const Registration<RestrictGenericLoop> kRestrictGenericLoop({
    .mode = Mode::kMutate,
    .summary = "Confines a `linalg.generic` to a diagonal or a slice of its "
               "iterations.",
    .pass = {.name = "restrict-generic-loops", .run = RestrictGenericLoops},
});

}  // namespace
}  // namespace morph::edits
