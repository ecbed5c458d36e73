#include "source/oracle/cures.h"

#include <string>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

namespace morph {

namespace arith = mlir::arith;

bool ForwardFoldedValues(mlir::ModuleOp module) {
  bool any = false;
  module.walk([&](mlir::Operation* op) {
    if (op->getNumResults() != 1 || op->getNumRegions()) return;
    llvm::SmallVector<mlir::OpFoldResult> results;
    // A folder may also change its op.
    mlir::Operation* copy = mlir::OpBuilder(op).clone(*op);
    const bool folds = mlir::succeeded(copy->fold(results));
    copy->erase();
    if (!folds || results.empty()) return;
    if (const auto value = llvm::dyn_cast<mlir::Value>(results.front())) {
      op->getResult(0).replaceAllUsesWith(value);
      op->erase();
      any = true;
    }
  });
  return any;
}

bool MakeSignedOpsUnsigned(mlir::ModuleOp module) {
  bool any = false;
  module.walk([&](mlir::Operation* op) {
    const llvm::StringRef name = op->getName().getStringRef();
    if (auto comparison = llvm::dyn_cast<arith::CmpIOp>(op)) {
      std::string predicate = stringifyEnum(comparison.getPredicate()).str();
      if (predicate.front() != 's') return;
      predicate.front() = 'u';
      comparison.setPredicate(arith::symbolizeCmpIPredicate(predicate).value());
      any = true;
    } else if (llvm::isa<arith::DivSIOp, arith::CeilDivSIOp,
                         arith::FloorDivSIOp, arith::RemSIOp, arith::MinSIOp,
                         arith::MaxSIOp>(op)) {
      const std::string twin = llvm::isa<arith::FloorDivSIOp>(op)
                                   ? "arith.divui"
                                   : (name.drop_back(2) + "ui").str();
      op->replaceAllUsesWith(mlir::OpBuilder(op).create(mlir::OperationState(
          op->getLoc(), twin, op->getOperands(), op->getResultTypes())));
      op->erase();
      any = true;
    }
  });
  return any;
}

bool SeparateLoopOperands(mlir::ModuleOp module) {
  bool any = false;
  module.walk([&](mlir::LoopLikeOpInterface loop) {
    const auto operands = llvm::to_vector(loop->getOperands());
    mlir::OpBuilder builder(loop);
    for (mlir::OpOperand& init : loop.getInitsMutable()) {
      const mlir::Value value = init.get();
      if (llvm::count(operands, value) == 1) continue;
      // A constant stays one, or the pass might know less.
      mlir::Operation* copy =
          mlir::matchPattern(value, mlir::m_Constant())
              ? builder.clone(*value.getDefiningOp())
              : mlir::UnrealizedConversionCastOp::create(
                    builder, loop.getLoc(), value.getType(), value);
      init.set(copy->getResult(0));
      any = true;
    }
  });
  return any;
}

}  // namespace morph
