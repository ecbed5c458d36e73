#include "source/ir/custom_form.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace morph {
namespace {

namespace affine = mlir::affine;

// Whether it is printed like `%r#1`.
bool IsNumbered(mlir::Value value) {
  mlir::Operation* op = value.getDefiningOp();
  return op && op->getNumResults() > 1;
}

// The inputs of the map are the first of `operands`.
bool ConfusesParser(mlir::AffineMap map, mlir::ValueRange operands) {
  // By the name of a value: whether it came first as a symbol.
  llvm::SmallDenseMap<const void*, bool> roles;
  bool confuses = false;
  const auto note = [&](mlir::Value value, bool is_symbol) {
    const bool is_numbered = IsNumbered(value);
    const auto [role, is_new] = roles.try_emplace(
        is_numbered ? value.getDefiningOp() : value.getAsOpaquePointer(),
        is_symbol);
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

bool IsUnreadable(mlir::Operation* op) {
  if (auto branch = llvm::dyn_cast<mlir::cf::SwitchOp>(op)) {
    return llvm::any_of(branch.getDefaultOperands(), IsNumbered);
  }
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
        return IsUnreadable(op) ? mlir::WalkResult::interrupt()
                                : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

}  // namespace morph
