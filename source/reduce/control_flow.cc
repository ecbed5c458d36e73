#include "llvm/ADT/DepthFirstIterator.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "source/reduce/reductions.h"

namespace morph::reduce {
namespace {

using Values = llvm::SmallVector<mlir::Value>;

void BranchAtEnd(mlir::Block* from, mlir::Block* to, mlir::ValueRange values) {
  auto builder = mlir::OpBuilder::atBlockEnd(from);
  const mlir::Location location = from->getParent()->getLoc();
  if (llvm::isa<mlir::LLVM::LLVMFuncOp>(from->getParentOp())) {
    mlir::LLVM::BrOp::create(builder, location, values, to);
  } else {
    builder.getContext()->getOrLoadDialect<mlir::cf::ControlFlowDialect>();
    mlir::cf::BranchOp::create(builder, location, to, values);
  }
}

// What a terminator hands to the op's results: its last operands, if they fit.
std::optional<Values> ResultsFrom(mlir::Operation* exit, mlir::Operation* op) {
  if (exit->getNumOperands() < op->getNumResults()) return std::nullopt;
  const mlir::ValueRange last =
      exit->getOperands().take_back(op->getNumResults());
  if (last.getTypes() != op->getResultTypes()) return std::nullopt;
  return Values(last);
}

void InlineBlock(mlir::Block& block, mlir::Operation* op, Cut& cut) {
  std::optional<Values> results;
  if (block.mightHaveTerminator()) {
    results = ResultsFrom(&block.back(), op);
    cut.Erase(&block.back());
  }
  op->getBlock()->getOperations().splice(op->getIterator(),
                                         block.getOperations());
  results ? cut.Replace(op, *results) : cut.Remove(op);
}

void InlineGraph(mlir::Region& region, mlir::Operation* op, Cut& cut) {
  mlir::Block* before = op->getBlock();
  mlir::Block* after = before->splitBlock(op);
  for (mlir::Type type : op->getResultTypes()) {
    after->addArgument(type, op->getLoc());
  }
  for (mlir::Block& block : region) {
    if (block.getNumSuccessors()) continue;
    const std::optional<Values> results = ResultsFrom(&block.back(), op);
    if (!results) return cut.Spoil();
    cut.Erase(&block.back());
    BranchAtEnd(before, after, *results);
    before->back().moveBefore(&block, block.end());
  }
  region.front().eraseArguments(0, region.getNumArguments());
  BranchAtEnd(before, &region.front(), {});
  before->getParent()->getBlocks().splice(after->getIterator(),
                                          region.getBlocks());
  cut.Replace(op, after->getArguments());
}

// Puts a region, whose arguments have no uses left, in the op's place.
void InlineRegion(mlir::Region& region, mlir::Operation* op, Cut& cut) {
  if (region.hasOneBlock()) return InlineBlock(region.front(), op, cut);
  InlineGraph(region, op, cut);
}

// Gives the region's arguments what they hold when it is first entered.
void BindArguments(mlir::Region& region, mlir::Operation* op, Cut& cut) {
  if (auto loop = llvm::dyn_cast<mlir::LoopLikeOpInterface>(op)) {
    for (auto [argument, first] :
         llvm::zip(loop.getRegionIterArgs(), loop.getInits())) {
      argument.replaceAllUsesWith(first);
    }
    const auto variables = loop.getLoopInductionVars();
    const auto bounds = loop.getLoopLowerBounds();
    for (size_t i = 0; variables && bounds && i < variables->size(); ++i) {
      mlir::Value variable = (*variables)[i];
      mlir::Value first = llvm::dyn_cast<mlir::Value>((*bounds)[i]);
      if (!first) {
        first = cut.Constant(llvm::cast<mlir::TypedAttr>(
                                 llvm::cast<mlir::Attribute>((*bounds)[i])),
                             op);
      }
      if (first.getType() == variable.getType()) {
        variable.replaceAllUsesWith(first);
      }
    }
  }
  for (mlir::Value argument : region.getArguments()) cut.Release(argument);
}

void ReplaceByRegion(mlir::Operation* op, mlir::Region& region, Cut& cut) {
  BindArguments(region, op, cut);
  InlineRegion(region, op, cut);
}

void KeepSuccessor(mlir::BranchOpInterface branch, unsigned index, Cut& cut) {
  const mlir::SuccessorOperands passed = branch.getSuccessorOperands(index);
  if (passed.getProducedOperandCount()) return cut.Spoil();
  BranchAtEnd(branch->getBlock(), branch->getSuccessor(index),
              passed.getForwardedOperands());
  cut.Remove(branch);
}

// Erases them all at once, since they may use each other's values.
bool EraseUnreachable(mlir::Region& region, Cut& cut, bool ask) {
  if (region.empty() || region.hasOneBlock()) return false;
  llvm::df_iterator_default_set<mlir::Block*> reached;
  for (mlir::Block* block : llvm::depth_first_ext(&region.front(), reached)) {
    (void)block;
  }
  if (reached.size() == region.getBlocks().size() || (ask && !cut.Take())) {
    return false;
  }
  for (mlir::Block& block : llvm::make_early_inc_range(region)) {
    if (!reached.contains(&block)) cut.Erase(&block);
  }
  return true;
}

void JumpTo(mlir::BranchOpInterface branch, unsigned index, Cut& cut) {
  mlir::Region* region = branch->getParentRegion();
  KeepSuccessor(branch, index, cut);
  EraseUnreachable(*region, cut, /*ask=*/false);
}

}  // namespace

void FollowKnownBranches(mlir::Operation* op, Cut& cut) {
  auto branch = llvm::dyn_cast<mlir::BranchOpInterface>(op);
  auto choice = llvm::dyn_cast<mlir::RegionBranchOpInterface>(op);
  if (!branch && (!choice || llvm::isa<mlir::LoopLikeOpInterface>(op))) return;
  llvm::SmallVector<mlir::Attribute> known;
  for (mlir::Value operand : op->getOperands()) {
    known.push_back(cut.Known(operand));
  }
  if (branch) {
    mlir::Block* next = branch.getSuccessorForOperands(known);
    if (next && op->getNumSuccessors() > 1 && cut.Take()) {
      JumpTo(
          branch,
          llvm::find(op->getSuccessors(), next) - op->getSuccessors().begin(),
          cut);
    }
    return;
  }
  llvm::SmallVector<mlir::RegionSuccessor> next;
  choice.getEntrySuccessorRegions(known, next);
  if (next.size() != 1 || !cut.Take()) return;
  mlir::Region* region = next.front().getSuccessor();
  region && !region->empty() ? ReplaceByRegion(op, *region, cut)
                             : cut.Remove(op);
}

void ReplaceOpsByTheirRegions(mlir::Operation* op, Cut& cut) {
  if (!IsStatement(op)) return;
  for (mlir::Region& region : op->getRegions()) {
    if (!region.empty() && cut.Take()) return ReplaceByRegion(op, region, cut);
  }
}

void InlineCalls(mlir::Operation* op, Cut& cut) {
  auto call = llvm::dyn_cast<mlir::CallOpInterface>(op);
  if (!call || !IsStatement(op)) return;
  auto callee =
      llvm::dyn_cast_or_null<mlir::FunctionOpInterface>(call.resolveCallable());
  if (!callee || callee.isExternal() || callee->isAncestor(op) ||
      callee.getArgumentTypes() != call.getArgOperands().getTypes() ||
      !cut.Take()) {
    return;
  }
  // A copy of a callee that others call too is no smaller, so all go at once.
  llvm::SmallVector<mlir::CallOpInterface> calls;
  cut.module().walk([&](mlir::CallOpInterface other) {
    if (other.getCallableForCallee() == call.getCallableForCallee() &&
        other.getArgOperands().getTypes() == callee.getArgumentTypes() &&
        !callee->isAncestor(other)) {
      calls.push_back(other);
    }
  });
  // Inlining a chain of functions that each call the next twice would explode.
  constexpr size_t kMostCopies = 3;
  if (calls.size() > kMostCopies) return cut.Spoil();
  for (mlir::CallOpInterface each : calls) {
    mlir::IRMapping arguments;
    arguments.map(callee.getArguments(), each.getArgOperands());
    mlir::Region body(each);
    callee.getFunctionBody().cloneInto(&body, arguments);
    InlineRegion(body, each, cut);
  }
}

void PickOneSuccessor(mlir::Operation* op, Cut& cut) {
  auto branch = llvm::dyn_cast<mlir::BranchOpInterface>(op);
  if (!branch || op->getNumSuccessors() < 2) return;
  for (unsigned i = 0; i < op->getNumSuccessors(); ++i) {
    if (cut.Take()) return JumpTo(branch, i, cut);
  }
}

void ReturnEarly(mlir::Operation* op, Cut& cut) {
  if (!op->hasSuccessors()) return;
  mlir::Region& region = *op->getParentRegion();
  const auto last = llvm::find_if(
      region, [](mlir::Block& block) { return block.hasNoSuccessors(); });
  if (last == region.end() || !cut.Take()) return;
  mlir::Operation* exit = mlir::OpBuilder(op).clone(last->back());
  for (mlir::OpOperand& operand : exit->getOpOperands()) {
    if (mlir::Value constant = cut.StandIn(operand.get(), op)) {
      operand.set(constant);
    }
  }
  cut.Remove(op);
  EraseUnreachable(region, cut, /*ask=*/false);
}

void DropUnreachableBlocks(mlir::Operation* op, Cut& cut) {
  for (mlir::Region& region : op->getRegions()) {
    if (EraseUnreachable(region, cut, /*ask=*/true)) continue;
    // The bug may need some of them.
    for (mlir::Block& block : llvm::make_early_inc_range(region)) {
      if (block.isEntryBlock() || !block.hasNoPredecessors() || !cut.Take()) {
        continue;
      }
      for (mlir::Value argument : block.getArguments()) cut.Release(argument);
      cut.Erase(&block);
    }
  }
}

// Joins a block to its only predecessor, or lets branches skip an empty one.
void MergeBlocks(mlir::Operation* op, Cut& cut) {
  auto branch = llvm::dyn_cast<mlir::BranchOpInterface>(op);
  if (!branch || op->getNumSuccessors() != 1) return;
  mlir::Block* from = op->getBlock();
  mlir::Block* to = op->getSuccessor(0);
  const Values passed(branch.getSuccessorOperands(0).getForwardedOperands());
  if (from == to || passed.size() != to->getNumArguments()) return;
  if (to->getSinglePredecessor()) {
    if (!cut.Take()) return;
    for (auto [argument, value] : llvm::zip(to->getArguments(), passed)) {
      argument.replaceAllUsesWith(value);
    }
    cut.Erase(op);
    from->getOperations().splice(from->end(), to->getOperations());
    cut.Erase(to);
  } else if (op == &from->front() && !from->isEntryBlock() &&
             llvm::equal(passed, from->getArguments()) && cut.Take()) {
    from->replaceAllUsesWith(to);
    cut.Erase(from);
  }
}

}  // namespace morph::reduce
