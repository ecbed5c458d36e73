#include <optional>

#include "llvm/ADT/BitVector.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "source/reduce/reductions.h"

namespace morph::reduce {
namespace {

using Calls = llvm::SmallVector<mlir::CallOpInterface>;

// Nothing if the op is no function with a body, or is used other than by calls.
std::optional<Calls> CallsOf(mlir::Operation* op, Cut& cut) {
  auto function = llvm::dyn_cast<mlir::FunctionOpInterface>(op);
  if (!function || function.isExternal()) return std::nullopt;
  const auto uses = function.getSymbolUses(cut.module());
  if (!uses) return std::nullopt;
  Calls calls;
  for (const mlir::SymbolTable::SymbolUse& use : *uses) {
    auto call = llvm::dyn_cast<mlir::CallOpInterface>(use.getUser());
    if (!call) return std::nullopt;
    calls.push_back(call);
  }
  return calls;
}

// Rebuilds the op without a result that has no uses.
mlir::Operation* WithoutResult(mlir::Operation* op, unsigned index, Cut& cut) {
  llvm::SmallVector<mlir::Type> types(op->getResultTypes());
  types.erase(types.begin() + index);
  mlir::Operation* rebuilt = mlir::OpBuilder(op).insert(mlir::Operation::create(
      op->getLoc(), op->getName(), types, op->getOperands(),
      op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
      op->getSuccessors(), op->getNumRegions()));
  for (auto [to, from] : llvm::zip(rebuilt->getRegions(), op->getRegions())) {
    to.takeBody(from);
  }
  for (unsigned i = 0; i < types.size(); ++i) {
    op->getResult(i + (i >= index)).replaceAllUsesWith(rebuilt->getResult(i));
  }
  cut.Erase(op);
  return rebuilt;
}

void EraseArgument(mlir::BlockArgument argument, Cut& cut) {
  cut.Release(argument);
  argument.dropAllUses();  // Some are left only if the cut is spoilt.
  argument.getOwner()->eraseArgument(argument.getArgNumber());
}

// Erases an operand of each op that leaves the region.
void EraseYielded(mlir::Region& region, unsigned index, Cut& cut) {
  for (mlir::Block& block : region) {
    if (block.empty() || !block.hasNoSuccessors()) continue;
    if (index >= block.back().getNumOperands()) return cut.Spoil();
    cut.EraseOperand(&block.back(), index);
  }
}

// The loop's body gets the initial value on every trip.
void EraseCarried(mlir::LoopLikeOpInterface loop, unsigned index, Cut& cut) {
  mlir::OpOperand& first = loop.getInitsMutable()[index];
  mlir::BlockArgument carried = loop.getRegionIterArgs()[index];
  carried.replaceAllUsesWith(first.get());
  cut.EraseOperand(loop, first.getOperandNumber());
  EraseArgument(carried, cut);
}

void DropWhileValues(mlir::scf::WhileOp loop, Cut& cut) {
  for (unsigned i = loop.getInits().size(); i-- > 0;) {
    if (!cut.Take()) continue;
    EraseCarried(loop, i, cut);
    EraseYielded(loop.getAfter(), i, cut);
  }
  for (unsigned i = loop.getNumResults(); i-- > 0;) {
    if (!cut.Take()) continue;
    cut.Release(loop.getResult(i));
    EraseArgument(loop.getAfterArguments()[i], cut);
    EraseYielded(loop.getBefore(), i + 1, cut);
    loop = llvm::cast<mlir::scf::WhileOp>(WithoutResult(loop, i, cut));
  }
}

void DropGenericInputs(mlir::linalg::GenericOp generic, Cut& cut) {
  for (unsigned i = generic.getNumDpsInputs(); i-- > 0;) {
    if (!cut.Take()) continue;
    EraseArgument(generic.getBody()->getArgument(i), cut);
    cut.EraseOperand(generic, i);
    llvm::SmallVector<mlir::AffineMap> maps = generic.getIndexingMapsArray();
    maps.erase(maps.begin() + i);
    generic.setIndexingMapsAttr(
        mlir::Builder(generic).getAffineMapArrayAttr(maps));
  }
}

llvm::BitVector OnlyBit(unsigned index, unsigned size) {
  return llvm::BitVector(size).set(index);
}

}  // namespace

void DropFunctionArguments(mlir::Operation* op, Cut& cut) {
  const std::optional<Calls> calls = CallsOf(op, cut);
  if (!calls) return;
  auto function = llvm::cast<mlir::FunctionOpInterface>(op);
  for (unsigned i = function.getNumArguments(); i-- > 0;) {
    if (!cut.Take()) continue;
    mlir::Value argument = function.getArgument(i);
    if (!argument.use_empty() && !calls->empty()) {
      mlir::CallOpInterface call = calls->front();
      if (cut.IsErased(call)) return cut.Spoil();
      if (mlir::Value passed = cut.Constant(cut.Known(call.getArgOperands()[i]),
                                            *argument.user_begin())) {
        argument.replaceAllUsesWith(passed);
      }
    }
    cut.Release(argument);
    if (!argument.use_empty() || mlir::failed(function.eraseArgument(i))) {
      return cut.Spoil();
    }
    for (mlir::CallOpInterface call : *calls) {
      if (cut.IsErased(call)) continue;
      cut.EraseOperand(call, call.getArgOperands().getBeginOperandIndex() + i);
    }
  }
}

void DropFunctionResults(mlir::Operation* op, Cut& cut) {
  std::optional<Calls> calls = CallsOf(op, cut);
  if (!calls) return;
  auto function = llvm::cast<mlir::FunctionOpInterface>(op);
  for (unsigned i = function.getNumResults(); i-- > 0;) {
    if (!cut.Take()) continue;
    if (mlir::failed(
            function.eraseResults(OnlyBit(i, function.getNumResults())))) {
      return cut.Spoil();
    }
    EraseYielded(function.getFunctionBody(), i, cut);
    for (mlir::CallOpInterface& call : *calls) {
      if (cut.IsErased(call)) continue;
      cut.Release(call->getResult(i));
      call = llvm::cast<mlir::CallOpInterface>(WithoutResult(call, i, cut));
    }
  }
}

void DropBlockArguments(mlir::Operation* op, Cut& cut) {
  mlir::Block* block = op->getBlock();
  if (!block || op != &block->back() || block->isEntryBlock()) return;
  for (unsigned i = block->getNumArguments(); i-- > 0;) {
    if (!cut.Take()) continue;
    for (mlir::BlockOperand& edge : block->getUses()) {
      auto branch = llvm::dyn_cast<mlir::BranchOpInterface>(edge.getOwner());
      if (!branch) return cut.Spoil();
      mlir::SuccessorOperands passed =
          branch.getSuccessorOperands(edge.getOperandNumber());
      if (passed.isOperandProduced(i)) return cut.Spoil();
      cut.Suspect(passed[i]);
      passed.erase(i);
    }
    EraseArgument(block->getArgument(i), cut);
  }
}

// Drops what flows into and out of loops, conditionals and payloads.
void DropRegionResults(mlir::Operation* op, Cut& cut) {
  if (auto loop = llvm::dyn_cast<mlir::scf::WhileOp>(op)) {
    return DropWhileValues(loop, cut);
  }
  if (auto generic = llvm::dyn_cast<mlir::linalg::GenericOp>(op)) {
    return DropGenericInputs(generic, cut);
  }
  if (!llvm::isa<mlir::RegionBranchOpInterface>(op)) return;
  for (unsigned i = op->getNumResults(); i-- > 0;) {
    auto loop = llvm::dyn_cast<mlir::LoopLikeOpInterface>(op);
    if (loop && loop.getYieldedValues().size() != op->getNumResults()) return;
    if (!cut.Take()) continue;
    cut.Release(op->getResult(i));
    if (loop) EraseCarried(loop, i, cut);
    for (mlir::Region& region : op->getRegions()) EraseYielded(region, i, cut);
    op = WithoutResult(op, i, cut);
  }
}

}  // namespace morph::reduce
