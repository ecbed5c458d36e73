#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "protos/shaped.pb.h"
#include "source/facts/derivation.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kLargestPermutedPayload = 200;

// Whether each point of the parallel loops has an element of its own there.
bool SeparatesParallelLoops(mlir::linalg::GenericOp op, mlir::OpOperand& init) {
  const mlir::AffineMap map = op.getMatchingIndexingMap(&init);
  return map.isProjectedPermutation(/*allowZeroInResults=*/true) &&
         llvm::all_of(
             llvm::enumerate(op.getIteratorTypesArray()), [&](auto loop) {
               return map.isFunctionOfDim(loop.index()) ==
                      (loop.value() == mlir::utils::IteratorType::parallel);
             });
}

// Whether an iteration reaches what another one writes only through `init`
// itself, and at the same subscripts.
bool HasNoAlias(mlir::linalg::GenericOp op, mlir::OpOperand& init) {
  const auto type = llvm::dyn_cast<mlir::MemRefType>(init.get().getType());
  if (!type) return true;
  return HasDistinctElements(type) &&
         llvm::all_of(op->getOpOperands(), [&](mlir::OpOperand& other) {
           if (&other == &init ||
               !llvm::isa<mlir::MemRefType>(other.get().getType())) {
             return true;
           }
           return other.get() == init.get()
                      ? op.getNumReductionLoops() == 0 &&
                            op.getMatchingIndexingMap(&other) ==
                                op.getMatchingIndexingMap(&init)
                      : AreDistinctBuffers(other.get(), init.get());
         });
}

// The op that folds integers into the output, if their order does not matter
// and nothing else sees the partial results.
mlir::Operation* UnorderedCombinerOf(mlir::linalg::GenericOp op,
                                     mlir::OpOperand& init) {
  const mlir::Value partial = op.getMatchingBlockArgument(&init);
  mlir::Operation* combiner =
      op.getMatchingYieldValue(&init)->get().getDefiningOp();
  const bool is_unordered =
      HasName(combiner, {"arith.addi", "arith.muli", "arith.andi", "arith.ori",
                         "arith.xori", "arith.minsi", "arith.minui",
                         "arith.maxsi", "arith.maxui"}) &&
      !HasPoisonFlags(combiner) && combiner->hasOneUse() &&
      partial.hasOneUse() && *partial.user_begin() == combiner;
  return is_unordered ? combiner : nullptr;
}

// Precondition: `op` is a rewritable `linalg.generic` with a small payload that
// has no effects, and no two parallel iterations write one element. The
// reduction loops keep their order, unless it folds integers in any order.
// With `checks_aliasing`, an output buffer overlaps neither itself nor another
// operand, unless that is the same element of the same parallel iteration.
// Effect: its loops are permuted, in its maps and its `linalg.index` ops.
class PermuteGenericLoops
    : public TransformationOf<protos::PermuteGenericLoops> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp<mlir::linalg::GenericOp>(module, facts,
                                                    message().op());
    places_ = llvm::to_vector(message().permutation());
    if (!op_ || !IsProperPermutation(places_, op_.getNumLoops()) ||
        !HasAtMostOps(op_, kLargestPermutedPayload) ||
        !llvm::all_of(*op_.getBlock(),
                      [](auto& op) { return mlir::isMemoryEffectFree(&op); })) {
      return false;
    }
    llvm::SmallVector<unsigned> reductions;
    op_.getReductionDims(reductions);
    reorders_reductions_ = !llvm::is_sorted(llvm::map_to_vector(
        reductions, [&](unsigned loop) { return places_[loop]; }));
    return llvm::all_of(op_.getDpsInitsMutable(), [&](mlir::OpOperand& init) {
      return SeparatesParallelLoops(op_, init) &&
             (!message().checks_aliasing() || HasNoAlias(op_, init)) &&
             (!reorders_reductions_ || UnorderedCombinerOf(op_, init));
    });
  }

  void Apply(Editor& editor, Facts& facts) override {
    const auto renaming =
        mlir::AffineMap::getPermutationMap(places_, editor.context());
    const auto maps = llvm::map_to_vector(
        op_.getIndexingMapsArray(),
        [&](mlir::AffineMap map) { return map.compose(renaming); });
    const auto loops =
        mlir::applyPermutation(op_.getIteratorTypes().getValue(),
                               mlir::invertPermutationVector(places_));
    editor.Modify(op_, [&] {
      op_.setIndexingMapsAttr(editor.builder().getAffineMapArrayAttr(maps));
      op_.setIteratorTypesAttr(editor.builder().getArrayAttr(loops));
    });
    for (auto index : op_.getBlock()->getOps<mlir::linalg::IndexOp>()) {
      editor.Modify(index, [&] { index.setDim(places_[index.getDim()]); });
    }
    if (!reorders_reductions_) return;
    for (mlir::OpOperand& init : op_.getDpsInitsMutable()) {
      facts.Forget(op_.getMatchingBlockArgument(&init));
      facts.Forget(UnorderedCombinerOf(op_, init)->getResult(0));
    }
  }

 private:
  mlir::linalg::GenericOp op_;
  llvm::SmallVector<int64_t> places_;
  bool reorders_reductions_ = false;
};

void PermuteSomeGenericLoops(FuzzerContext& context) {
  auto op = llvm::cast_or_null<mlir::linalg::GenericOp>(
      ObtainOpNamed(context, {"linalg.generic"},
                    protos::RouteThroughContraction::LINALG_GENERIC));
  if (!op) return;
  const auto places = RandomPermutation(context.random(), op.getNumLoops());
  protos::PermuteGenericLoops message;
  message.set_op(context.IdOf(op.getOperation()));
  message.mutable_permutation()->Add(places.begin(), places.end());
  message.set_checks_aliasing(true);
  context.Apply(message);
}

const Registration<PermuteGenericLoops> kPermuteGenericLoops({
    .summary =
        "Permutes the loops of a `linalg.generic`, but keeps the order of "
        "a float reduction.",
    .pass = {.name = "permute-generic-loops",
             .run = PermuteSomeGenericLoops,
             .chance = {0, 30}},
});

}  // namespace
}  // namespace morph
