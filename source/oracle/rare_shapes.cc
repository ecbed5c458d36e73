#include "source/oracle/rare_shapes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"

namespace morph {
namespace {

// The results of a bound's map, or none if they are not all known.
llvm::SmallVector<int64_t> Evaluate(mlir::AffineMap map,
                                    mlir::ValueRange operands) {
  llvm::SmallVector<mlir::Attribute> constants(operands.size());
  for (auto [operand, constant] : llvm::zip(operands, constants)) {
    mlir::matchPattern(operand, mlir::m_Constant(&constant));
  }
  llvm::SmallVector<int64_t> results;
  map.partialConstantFold(constants, &results);
  return results;
}

bool IsReversedLoop(mlir::Operation* op) {
  if (auto loop = llvm::dyn_cast<mlir::affine::AffineForOp>(op)) {
    const auto lower =
        Evaluate(loop.getLowerBoundMap(), loop.getLowerBoundOperands());
    const auto upper =
        Evaluate(loop.getUpperBoundMap(), loop.getUpperBoundOperands());
    return !lower.empty() && !upper.empty() &&
           *llvm::min_element(upper) < *llvm::max_element(lower);
  }
  auto loop = llvm::dyn_cast<mlir::scf::ForOp>(op);
  if (!loop || loop.getUnsignedCmp()) return false;
  const auto lower = mlir::getConstantIntValue(loop.getLowerBound());
  const auto upper = mlir::getConstantIntValue(loop.getUpperBound());
  return lower && upper && *upper < *lower;
}

}  // namespace

bool HasReversedBounds(mlir::ModuleOp module) {
  bool found = false;
  module.walk([&](mlir::Operation* op) { found |= IsReversedLoop(op); });
  return found;
}

bool HasZeroStep(mlir::ModuleOp module) {
  bool found = false;
  module.walk([&](mlir::scf::ForOp loop) {
    found |= mlir::isZeroInteger(loop.getStep());
  });
  return found;
}

bool HasUnreachableBlock(mlir::ModuleOp module) {
  bool found = false;
  module.walk([&](mlir::Block* block) {
    found |= !block->isEntryBlock() &&
             !block->getParent()->front().isReachable(block);
  });
  return found;
}

}  // namespace morph
