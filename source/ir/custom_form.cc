#include "source/ir/custom_form.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace morph {
namespace {

namespace affine = mlir::affine;

// The inputs of the map are the first of `operands`.
bool ConfusesParser(mlir::AffineMap map, mlir::ValueRange operands) {
  // By the name of a value: whether it came first as a symbol.
  llvm::SmallDenseMap<const void*, bool> roles;
  bool confuses = false;
  const auto note = [&](mlir::Value value, bool is_symbol) {
    mlir::Operation* op = value.getDefiningOp();
    const bool is_numbered = op && op->getNumResults() > 1;
    const auto [role, is_new] = roles.try_emplace(
        is_numbered ? op : value.getAsOpaquePointer(), is_symbol);
    confuses |= !is_new && (is_numbered || role->second != is_symbol);
  };
  for (const mlir::AffineExpr result : map.getResults()) {
    result.walk([&](mlir::AffineExpr part) {
      if (auto dimension = llvm::dyn_cast<mlir::AffineDimExpr>(part)) {
        note(operands[dimension.getPosition()], /*is_symbol=*/false);
      } else if (auto symbol = llvm::dyn_cast<mlir::AffineSymbolExpr>(part)) {
        note(operands[map.getNumDims() + symbol.getPosition()],
             /*is_symbol=*/true);
      }
    });
  }
  return confuses;
}

bool HasUnreadableSubscripts(mlir::Operation* op) {
  if (auto loop = llvm::dyn_cast<affine::AffineParallelOp>(op)) {
    return ConfusesParser(loop.getLowerBoundsMap(),
                          loop.getLowerBoundsOperands()) ||
           ConfusesParser(loop.getUpperBoundsMap(),
                          loop.getUpperBoundsOperands());
  }
  if (!llvm::isa<affine::AffineLoadOp, affine::AffineStoreOp,
                 affine::AffineVectorLoadOp, affine::AffineVectorStoreOp,
                 affine::AffinePrefetchOp>(op)) {
    return false;
  }
  const mlir::AffineMap map =
      op->getAttrOfType<mlir::AffineMapAttr>("map").getValue();
  return ConfusesParser(map, op->getOperands().take_back(map.getNumInputs()));
}

}  // namespace

bool NeedsGenericForm(mlir::ModuleOp module) {
  return module
      .walk([](mlir::Operation* op) {
        return HasUnreadableSubscripts(op) ? mlir::WalkResult::interrupt()
                                           : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

}  // namespace morph
