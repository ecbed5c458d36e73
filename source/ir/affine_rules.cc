#include "source/ir/affine_rules.h"

#include "llvm/ADT/SetVector.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace morph {
namespace {

namespace affine = mlir::affine;

constexpr int kMostUsesToFollow = 128;

// Being a symbol passes through indices, and through the shapes of buffers.
bool CarriesSymbols(mlir::Type type) {
  return llvm::isa<mlir::IndexType, mlir::BaseMemRefType, mlir::TensorType>(
      type);
}

// An op with regions yields a symbol only while all that it holds is pure,
// which any later insertion could end.
bool RestsOnRegionOp(mlir::Value value) {
  llvm::SmallSetVector<mlir::Value, 8> reached;
  reached.insert(value);
  for (size_t next = 0; next < reached.size(); ++next) {
    mlir::Operation* op = reached[next].getDefiningOp();
    if (!op || IsAtTopOfAffineScope(op)) continue;
    if (op->getNumRegions() > 0) return true;
    for (mlir::Value operand : op->getOperands()) {
      if (operand.getType().isIndex()) reached.insert(operand);
    }
  }
  return false;
}

// Only a pure op yields a symbol, and a division or a `dim` is pure only while
// its second operand is a harmless constant.
bool MayDecidePurity(mlir::OpOperand& use) {
  mlir::Operation* op = use.getOwner();
  return use.getOperandNumber() > 0 && op->getNumRegions() == 0 &&
         !op->hasTrait<mlir::OpTrait::AlwaysSpeculatableImplTrait>() &&
         mlir::isPure(op);
}

}  // namespace

bool IsAtTopOfAffineScope(mlir::Operation* op) {
  mlir::Operation* parent = op->getParentOp();
  return parent && parent->hasTrait<mlir::OpTrait::AffineScope>();
}

bool IsAffineIndex(mlir::OpOperand& use) {
  mlir::Operation* op = use.getOwner();
  if (!use.get().getType().isIndex() ||
      op->getName().getDialectNamespace() != "affine" ||
      llvm::isa<affine::AffineYieldOp, affine::AffineLinearizeIndexOp,
                affine::AffineDelinearizeIndexOp>(op)) {
    return false;
  }
  if (auto loop = llvm::dyn_cast<affine::AffineForOp>(op)) {
    return use.getOperandNumber() < loop.getNumControlOperands();
  }
  return !llvm::isa<affine::AffineStoreOp>(op) || use.getOperandNumber() != 0;
}

bool FeedsAffineOp(mlir::Value value) {
  if (!CarriesSymbols(value.getType())) return false;
  llvm::SmallSetVector<mlir::Value, 8> reached;
  reached.insert(value);
  int uses = 0;
  for (size_t next = 0; next < reached.size(); ++next) {
    for (mlir::OpOperand& use : reached[next].getUses()) {
      if (IsAffineIndex(use) || ++uses > kMostUsesToFollow) return true;
      for (mlir::Value result : use.getOwner()->getResults()) {
        if (CarriesSymbols(result.getType())) reached.insert(result);
      }
    }
  }
  return false;
}

bool AnyFeedsAffineOp(mlir::ValueRange values) {
  return llvm::any_of(values, FeedsAffineOp);
}

bool IsAffineSymbolAt(mlir::Value value, mlir::Operation* point) {
  mlir::Region* scope = affine::getAffineScope(point);
  return scope && affine::isValidSymbol(value, scope) &&
         !RestsOnRegionOp(value);
}

bool IsAffineDimensionAt(mlir::Value value, mlir::Operation* point) {
  mlir::Region* scope = affine::getAffineScope(point);
  return scope && affine::isValidDim(value, scope) && !RestsOnRegionOp(value);
}

bool KeepsAffineRules(mlir::OpOperand& use, mlir::Value value) {
  mlir::Operation* op = use.getOwner();
  if (!CarriesSymbols(value.getType())) return true;
  if (IsAffineIndex(use)) {
    // MLIR 22 cannot parse `%r#1` as a subscript.
    mlir::Operation* definition = value.getDefiningOp();
    if (definition && definition->getNumResults() > 1 &&
        !llvm::isa<affine::AffineForOp, affine::AffineIfOp,
                   affine::AffineApplyOp, affine::AffineMinOp,
                   affine::AffineMaxOp>(op)) {
      return false;
    }
    return IsAffineSymbolAt(value, op) ||
           (IsAffineDimensionAt(value, op) && !IsAffineSymbolAt(use.get(), op));
  }
  return IsAtTopOfAffineScope(op) || !AnyFeedsAffineOp(op->getResults()) ||
         (IsAffineSymbolAt(value, op) && !MayDecidePurity(use));
}

}  // namespace morph
