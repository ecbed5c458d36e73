#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "source/reduce/reductions.h"

namespace morph::reduce {

void DropUnusedSymbols(mlir::Operation* op, Cut& cut) {
  if (!op->hasTrait<mlir::OpTrait::SymbolTable>()) return;
  llvm::DenseSet<mlir::StringAttr> used;
  op->walk([&](mlir::Operation* user) {
    user->getAttrDictionary().walk([&](mlir::FlatSymbolRefAttr symbol) {
      // Recursion alone does not keep a function.
      auto holder = user->getParentOfType<mlir::SymbolOpInterface>();
      if (!holder || holder.getNameAttr() != symbol.getAttr()) {
        used.insert(symbol.getAttr());
      }
    });
    user->getAttrDictionary().walk([&](mlir::SymbolRefAttr symbol) {
      if (!symbol.getNestedReferences().empty()) {
        used.insert(symbol.getRootReference());
      }
    });
  });
  for (mlir::Operation& child :
       llvm::make_early_inc_range(op->getRegion(0).front())) {
    if (!llvm::isa<mlir::SymbolOpInterface>(child)) continue;
    const auto name = child.getAttrOfType<mlir::StringAttr>(
        mlir::SymbolTable::getSymbolAttrName());
    if (!used.contains(name) && child.use_empty() && cut.Take()) {
      cut.Erase(&child);
    }
  }
}

void DropDeadCode(mlir::Operation* op, Cut& cut) {
  if (IsStatement(op) && mlir::isOpTriviallyDead(op) && cut.Take()) {
    cut.Erase(op);
  }
}

void DropLoopsAndCalls(mlir::Operation* op, Cut& cut) {
  if (IsStatement(op) &&
      (op->getNumRegions() || llvm::isa<mlir::CallOpInterface>(op)) &&
      cut.Take()) {
    cut.Remove(op);
  }
}

void DropOpsWithUnusedResults(mlir::Operation* op, Cut& cut) {
  if (IsStatement(op) && op->use_empty() && cut.Take()) cut.Erase(op);
}

// Leaves a declaration.
void DropFunctionBodies(mlir::Operation* op, Cut& cut) {
  auto function = llvm::dyn_cast<mlir::FunctionOpInterface>(op);
  if (!function || function.isExternal() || !cut.Take()) return;
  while (!function.empty()) cut.Erase(&function.back());
  function.setPrivate();
}

void UnwrapModules(mlir::Operation* op, Cut& cut) {
  auto inner = llvm::dyn_cast<mlir::ModuleOp>(op);
  if (!inner || inner == cut.module() || !cut.Take()) return;
  op->getBlock()->getOperations().splice(op->getIterator(),
                                         inner.getBody()->getOperations());
  cut.Erase(op);
}

}  // namespace morph::reduce
