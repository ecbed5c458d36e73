#include "source/transformations/support/sites.h"

#include <utility>

#include "mlir/IR/SymbolTable.h"
#include "source/ir/affine_rules.h"
#include "source/ir/availability.h"
#include "source/ir/surroundings.h"

namespace morph {
namespace {

constexpr int kDeepestNest = 8;
constexpr unsigned kBlocksAlwaysAffordable = 4;
constexpr int kChanceInAllocaScope = 3;

}  // namespace

mlir::Operation* FindEditableOp(const IndexedModule& module, Id id) {
  mlir::Operation* op = module.FindOp(id);
  return IsEditable(module, op) ? op : nullptr;
}

mlir::Operation* FindRewritableOp(const IndexedModule& module,
                                  const Facts& facts, Id id) {
  mlir::Operation* op = FindEditableOp(module, id);
  if (!op || facts.AnyIsIrrelevant(op->getOperands()) ||
      facts.AnyIsIrrelevant(op->getResults()) ||
      (!IsAtTopOfAffineScope(op) && AnyFeedsAffineOp(op->getResults()))) {
    return nullptr;
  }
  return op;
}

mlir::Value FindValueAt(const IndexedModule& module, Id id,
                        mlir::Operation* point) {
  const mlir::Value value = module.FindValue(id);
  return IsAvailable(module, value, point) ? value : nullptr;
}

mlir::OpOperand* FindUse(const IndexedModule& module, const protos::Use& use) {
  mlir::Operation* op = FindEditableOp(module, use.op());
  if (!op || use.index() >= op->getNumOperands() ||
      op->getOperand(use.index()) != module.FindValue(use.value())) {
    return nullptr;
  }
  return &op->getOpOperand(use.index());
}

protos::Use NameUse(const IndexedModule& module, mlir::OpOperand& use) {
  protos::Use name;
  name.set_op(module.IdOf(use.getOwner()));
  name.set_index(use.getOperandNumber());
  name.set_value(module.IdOf(use.get()));
  return name;
}

llvm::SmallVector<mlir::OpOperand*> SortedUses(const IndexedModule& module,
                                               mlir::Value value) {
  auto uses = llvm::to_vector(llvm::make_pointer_range(value.getUses()));
  const auto key = [&](mlir::OpOperand* use) {
    return std::pair(module.IdOf(use->getOwner()), use->getOperandNumber());
  };
  llvm::sort(uses, [&](auto* a, auto* b) { return key(a) < key(b); });
  return uses;
}

std::string FreshSymbolName(const IndexedModule& module, mlir::Operation* from,
                            llvm::StringRef kind) {
  std::string name = ("morph_" + kind + llvm::Twine(module.serial())).str();
  if (!llvm::isa_and_present<mlir::ModuleOp>(
          mlir::SymbolTable::getNearestSymbolTable(from)) ||
      module.LookupSymbol(from, name)) {
    return "";
  }
  return name;
}

bool MayNestFurther(FuzzerContext& context, mlir::Operation* point) {
  const Surroundings around = Survey(context.module(), point);
  return around.editable &&
         context.random().Between(kDeepestNest / 2, kDeepestNest) >
             around.depth &&
         (!around.in_alloca_scope ||
          context.random().Percent(kChanceInAllocaScope));
}

bool MayAddBlocks(FuzzerContext& context, mlir::Operation* point) {
  return point && AllowsBranches(point->getParentRegion()) &&
         context.CanAffordToScan(*point->getParentRegion(),
                                 kBlocksAlwaysAffordable);
}

bool HasAtMostOps(mlir::Operation* op, int most) {
  return !op->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation*) {
              return --most < 0 ? mlir::WalkResult::interrupt()
                                : mlir::WalkResult::advance();
            }).wasInterrupted();
}

}  // namespace morph
