#include "source/ir/availability.h"

#include "mlir/IR/Matchers.h"
#include "source/ir/affine_rules.h"

namespace morph {
namespace {

// The op around `op`, unless that hides the values outside it.
mlir::Operation* TransparentParent(mlir::Operation* op) {
  mlir::Operation* parent = op->getParentOp();
  return parent && !parent->mightHaveTrait<mlir::OpTrait::IsIsolatedFromAbove>()
             ? parent
             : nullptr;
}

mlir::Operation* AncestorIn(mlir::Region* region, mlir::Operation* op) {
  while (op && op->getParentRegion() != region) op = TransparentParent(op);
  return op;
}

}  // namespace

bool IsAvailable(const IndexedModule& module, mlir::Value value,
                 mlir::Operation* point) {
  if (!value) return false;
  mlir::Block* home = value.getParentBlock();
  point = AncestorIn(home->getParent(), point);
  if (!point) return false;
  mlir::Operation* definition = value.getDefiningOp();
  // The result of `llvm.invoke` exists on one of its edges only.
  if (definition && definition->getNumSuccessors()) return false;
  if (point->getBlock() != home) {
    return module.ProperlyDominates(home, point->getBlock());
  }
  return !definition || module.IsBefore(definition, point);
}

bool WouldBeAvailable(const IndexedModule& module, mlir::Operation* definition,
                      mlir::Operation* user) {
  user = AncestorIn(definition->getParentRegion(), user);
  if (!user) return false;
  return user->getBlock() == definition->getBlock()
             ? !module.IsBefore(user, definition)
             : module.ProperlyDominates(definition->getBlock(),
                                        user->getBlock());
}

bool NeedsItsDefinition(mlir::OpOperand& use) {
  const llvm::StringRef name = use.getOwner()->getName().getStringRef();
  if (name.starts_with("llvm.intr.lifetime.")) return true;
  // The op does not say which arguments of its intrinsic are immediate.
  if (name == "llvm.call_intrinsic") {
    return mlir::matchPattern(use.get(), mlir::m_Constant());
  }
  return use.getOperandNumber() > 0 && name.starts_with("spirv.") &&
         name.ends_with("AccessChain");
}

bool CanReplaceUse(const IndexedModule& module, mlir::OpOperand& use,
                   mlir::Value value) {
  return value && value != use.get() &&
         value.getType() == use.get().getType() &&
         IsAvailable(module, value, use.getOwner()) &&
         !NeedsItsDefinition(use) && KeepsAffineRules(use, value);
}

void VisitNearbyValues(const IndexedModule& module, mlir::Operation* point,
                       int window,
                       llvm::function_ref<void(mlir::Value)> visit) {
  const auto visit_results = [&](mlir::Operation* op) {
    if (!op->getNumSuccessors()) llvm::for_each(op->getResults(), visit);
  };
  for (; point && point->getBlock(); point = TransparentParent(point)) {
    mlir::Block* block = point->getBlock();
    mlir::Block* const entry = &block->getParent()->front();
    mlir::Operation* op = point->getPrevNode();
    llvm::for_each(block->getArguments(), visit);
    for (int left = window; left > 0; --left) {
      if (op) {
        visit_results(op);
        op = op->getPrevNode();
      } else if (mlir::Block* above = module.ImmediateDominator(block)) {
        block = above;
        op = &block->back();
        llvm::for_each(block->getArguments(), visit);
      } else {
        break;
      }
    }
    if (block != entry) {
      llvm::for_each(entry->getArguments(), visit);
      op = &entry->back();
    }
    if (op && !TransparentParent(point)) {
      mlir::Operation* first = &entry->front();
      for (int left = window; left > 0 && first != op->getNextNode(); --left) {
        visit_results(first);
        first = first->getNextNode();
      }
    }
    window = window / 2 + 2;
  }
}

}  // namespace morph
