#include "source/ir/schedule.h"

#include "mlir/IR/SymbolTable.h"

namespace morph {

mlir::Operation* FindSchedule(mlir::ModuleOp module) {
  if (mlir::Operation* own = module.lookupSymbol(kScheduleName)) return own;
  for (const mlir::ModuleOp nested : module.getOps<mlir::ModuleOp>()) {
    if (mlir::Operation* found = FindSchedule(nested)) return found;
  }
  return nullptr;
}

bool IsPartOfSchedule(mlir::Operation* op) {
  for (; op; op = op->getParentOp()) {
    if (op->getName().getStringRef() == "transform.named_sequence") return true;
  }
  return false;
}

}  // namespace morph
