#include "source/transformations/preserving/control_flow/edges.h"

#include <utility>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "protos/control_flow.pb.h"
#include "source/facts/derivation.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kMostOpsInSmallBlock = 16;
constexpr int kBranchSearchWindow = 12;

bool BranchesOn(mlir::Operation* op, mlir::Value condition) {
  return HasName(op,
                 {"scf.if", "scf.condition", "cf.cond_br", "llvm.cond_br"}) &&
         op->getOperand(0) == condition;
}

}  // namespace

mlir::OperandRange Edge::arguments() const {
  return llvm::cast<mlir::BranchOpInterface>(branch)
      .getSuccessorOperands(index)
      .getForwardedOperands();
}

bool Edge::TakesNewArguments() const {
  return index > 0 || !HasName(branch, {"cf.switch"});
}

void Edge::AppendArgument(Editor& editor, mlir::Value value) const {
  editor.Modify(branch, [&] {
    llvm::cast<mlir::BranchOpInterface>(branch)
        .getSuccessorOperands(index)
        .append(value);
  });
}

llvm::SmallVector<Edge> IncomingEdges(const IndexedModule& module,
                                      mlir::Block* block) {
  if (!block || block->empty() || !IsEditable(module, &block->front()))
    return {};
  llvm::SmallVector<Edge> edges;
  for (mlir::BlockOperand& use : block->getUses()) {
    if (!HasName(use.getOwner(), kPlainBranches)) return {};
    edges.push_back({use.getOwner(), use.getOperandNumber()});
  }
  llvm::sort(edges, [&](const Edge& a, const Edge& b) {
    return std::pair(module.IdOf(a.branch), a.index) <
           std::pair(module.IdOf(b.branch), b.index);
  });
  return edges;
}

mlir::Operation* ObtainBranch(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOpNamed({"cf.br", "llvm.br"});
  if (op && context.random().Percent(75))
    return MayAddBlocks(context, op) ? op : nullptr;
  op = context.RandomOp([](mlir::Operation* op) {
    return AllowsBranches(op->getParentRegion());
  });
  if (!MayAddBlocks(context, op)) return nullptr;
  mlir::Block* head = op->getBlock();
  protos::SplitBlock split;
  split.set_before(context.IdOf(op));
  return context.Apply(split) ? &head->back() : nullptr;
}

void AddSecondEdge(Editor& editor, mlir::Operation* branch,
                   mlir::Value condition, bool taken, mlir::Block* other,
                   mlir::ValueRange arguments) {
  std::pair<mlir::Block*, mlir::ValueRange> if_true(branch->getSuccessor(0),
                                                    branch->getOperands());
  std::pair<mlir::Block*, mlir::ValueRange> if_false(other, arguments);
  if (!taken) std::swap(if_true, if_false);
  editor.Before(branch);
  editor.Replace(branch, {},
                 Vocabulary::Of(branch).ConditionalBranch(
                     editor, condition, if_true.first, if_true.second,
                     if_false.first, if_false.second));
}

bool IsSmallBlock(const IndexedModule& module, mlir::Block* block) {
  return block && !block->empty() && IsEditable(module, &block->front()) &&
         llvm::hasNItemsOrLess(*block, kMostOpsInSmallBlock) &&
         llvm::all_of(*block, [](mlir::Operation& op) {
           return HasAtMostOps(&op, kMostOpsInSmallBlock) &&
                  !llvm::isa<mlir::SymbolOpInterface>(op) &&
                  !HasName(&op, {"llvm.blocktag", "llvm.landingpad"});
         });
}

bool KeepsItsValues(mlir::Block* block) {
  const auto escapes = [&](mlir::Value value) {
    return llvm::any_of(value.getUsers(), [&](mlir::Operation* user) {
      return !block->findAncestorOpInBlock(*user);
    });
  };
  return llvm::none_of(block->getArguments(), escapes) &&
         llvm::none_of(*block, [&](mlir::Operation& op) {
           return llvm::any_of(op.getResults(), escapes);
         });
}

mlir::Block* CloneBlock(Editor& editor, Facts& facts, mlir::Block* block) {
  mlir::Block* copy = editor.CreateBlock(
      *block->getParent(), block->getArgumentTypes(), block->getNextNode());
  mlir::IRMapping mapping;
  for (auto [old, fresh] :
       llvm::zip_equal(block->getArguments(), copy->getArguments())) {
    editor.NameAfter(fresh, old);
    mapping.map(old, fresh);
  }
  for (mlir::Operation& op : *block) editor.Clone(&op, mapping);
  mapping.map(block, copy);
  facts.CopyToClones(mapping);
  return copy;
}

bool IsSafeToBranchOn(const Facts& facts, mlir::Value condition,
                      mlir::Operation* point) {
  if (!condition || !condition.getType().isSignlessInteger(1)) return false;
  if (facts.IsNotPoison(condition) ||
      BranchesOn(point->getParentOp(), condition))
    return true;
  mlir::Operation* earlier = point;
  mlir::Operation* later = point;
  for (int left = kBranchSearchWindow; left > 0; --left) {
    if (BranchesOn(earlier, condition) || BranchesOn(later, condition))
      return true;
    if (earlier) earlier = earlier->getPrevNode();
    // Any other op might end the program before it gets to the branch.
    if (later) later = IsRepeatable(later) ? later->getNextNode() : nullptr;
  }
  return false;
}

mlir::Value ObtainAnyCondition(FuzzerContext& context, mlir::Operation* point) {
  const Facts& facts = context.facts();
  if (context.random().Percent(60)) {
    const mlir::Value found =
        context.RandomValue(point, [&](mlir::Value value) {
          return IsSafeToBranchOn(facts, value, point) && !LiteralOf(value);
        });
    if (found) return found;
  }
  const mlir::Value left = context.RandomValue(point, [&](mlir::Value value) {
    return value.getType().isSignlessIntOrIndex() && !LiteralOf(value) &&
           facts.IsNotPoison(value);
  });
  if (!left)
    return ObtainIrrelevant(context, point,
                            mlir::IntegerType::get(point->getContext(), 1));
  protos::AddIrrelevantComparison message;
  message.set_before(context.IdOf(point));
  message.set_predicate(
      context.random().Below(mlir::arith::getMaxEnumValForCmpIPredicate() + 1));
  message.set_left(context.IdOf(left));
  message.set_right(context.IdOf(ObtainInteger(
      context, point, left.getType(), context.random().Between(-1, 3))));
  return context.Apply(message).value;
}

}  // namespace morph
