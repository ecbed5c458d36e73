#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/intervals.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

// The first and last values of a subscript, if it is constant or steps evenly
// with one loop.
std::optional<Interval> SweepOf(mlir::AffineExpr subscript,
                                llvm::ArrayRef<int64_t> trips) {
  bool is_linear = true;
  int loops = 0;
  subscript.walk([&](mlir::AffineExpr part) {
    auto number = llvm::dyn_cast<mlir::AffineConstantExpr>(part);
    loops += llvm::isa<mlir::AffineDimExpr>(part);
    is_linear &= number ? llvm::isInt<16>(number.getValue())
                        : llvm::is_contained({mlir::AffineExprKind::Add,
                                              mlir::AffineExprKind::Mul,
                                              mlir::AffineExprKind::DimId},
                                             part.getKind());
  });
  if (!is_linear || loops > 1) return std::nullopt;
  const auto map = mlir::AffineMap::get(trips.size(), 0, subscript);
  const int64_t first =
      map.compose(llvm::SmallVector<int64_t>(trips.size(), 0))[0];
  const int64_t last = map.compose(
      llvm::map_to_vector(trips, [](int64_t n) { return n - 1; }))[0];
  return Interval::Around({first, last});
}

// Precondition: `op` is an editable `linalg.generic` of static shapes. With
// `map` for that operand, each loop keeps its range and the subscripts are in
// bounds; an output's map is a projected permutation.
// Effect: the operand has that map. A loop that an output no longer uses
// becomes a reduction.
class ChangeIndexingMap : public TransformationOf<protos::ChangeIndexingMap> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp<mlir::linalg::GenericOp>(module, message().op());
    const auto parsed = llvm::dyn_cast_or_null<mlir::AffineMapAttr>(
        module.spelling().ParseAttribute(message().map()));
    if (!op_ || !parsed || message().operand() >= op_->getNumOperands() ||
        op_.hasDynamicShape())
      return false;
    mlir::OpOperand* operand = &op_->getOpOperand(message().operand());
    const mlir::AffineMap map = parsed.getValue();
    const llvm::ArrayRef<int64_t> shape = op_.getShape(operand);
    maps_ = op_.getIndexingMapsArray();
    if (std::exchange(maps_[message().operand()], map) == map ||
        map.getNumSymbols() || map.getNumDims() != op_.getNumLoops() ||
        map.getNumResults() != shape.size() ||
        (op_.isDpsInit(operand) && !map.isProjectedPermutation()) ||
        !mlir::inversePermutation(
            mlir::concatAffineMaps(maps_, module.context()))) {
      return false;
    }
    const llvm::SmallVector<int64_t> trips = op_.getStaticLoopRanges();
    for (auto [subscript, extent] : llvm::zip_equal(map.getResults(), shape)) {
      const std::optional<Interval> sweep = SweepOf(subscript, trips);
      if (!sweep || !sweep->IsWithin({0, extent - 1}) ||
          (llvm::isa<mlir::AffineDimExpr>(subscript) &&
           sweep->high != extent - 1)) {
        return false;
      }
    }
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::Builder& builder = editor.builder();
    auto iterators = llvm::to_vector(op_.getIteratorTypes().getValue());
    if (op_.isDpsInit(&op_->getOpOperand(message().operand()))) {
      for (auto [loop, iterator] : llvm::enumerate(iterators)) {
        if (maps_[message().operand()].isFunctionOfDim(loop)) continue;
        iterator = builder.getAttr<mlir::linalg::IteratorTypeAttr>(
            mlir::utils::IteratorType::reduction);
      }
    }
    editor.Modify(op_, [&] {
      op_.setIndexingMapsAttr(builder.getAffineMapArrayAttr(maps_));
      op_.setIteratorTypesAttr(builder.getArrayAttr(iterators));
    });
  }

 private:
  mlir::linalg::GenericOp op_;
  llvm::SmallVector<mlir::AffineMap> maps_;
};

void ChangeIndexingMaps(FuzzerContext& context) {
  Random& random = context.random();
  auto op = context.RandomOp<mlir::linalg::GenericOp>();
  if (!op || !op.getNumLoops() || !op->getNumOperands()) return;
  mlir::OpOperand* operand =
      &op->getOpOperand(random.Below(op->getNumOperands()));
  auto subscripts =
      llvm::to_vector(op.getMatchingIndexingMap(operand).getResults());
  if (subscripts.empty() || op.hasDynamicShape()) return;
  const size_t i = random.Below(subscripts.size());
  const int64_t last = op.getShape(operand)[i] - 1;
  switch (random.Below(8)) {
    case 0:
      subscripts[i] = last - subscripts[i];
      break;
    case 1:
      subscripts[i] =
          mlir::getAffineConstantExpr(random.Between(0, last), op.getContext());
      break;
    case 2:
    case 3:
    case 4:
      subscripts[i] = mlir::getAffineDimExpr(random.Below(op.getNumLoops()),
                                             op.getContext());
      break;
    default:
      std::swap(subscripts[i], subscripts[(i + 1) % subscripts.size()]);
  }
  protos::ChangeIndexingMap message;
  message.set_op(context.IdOf(op.getOperation()));
  message.set_operand(operand->getOperandNumber());
  message.set_map(context.Spell(mlir::AffineMapAttr::get(
      mlir::AffineMap::get(op.getNumLoops(), 0, subscripts, op.getContext()))));
  context.Apply(message);
}

const Registration<ChangeIndexingMap> kChangeIndexingMap({
    .mode = Mode::kMutate,
    .summary = "Transposes, broadcasts, reverses or fixes how a "
               "`linalg.generic` addresses an operand.",
    .pass = {.name = "change-indexing-maps",
             .run = ChangeIndexingMaps,
             .recommends = {"change-iterator-types"}},
});

}  // namespace
}  // namespace morph::edits
