#include "llvm/ADT/SetVector.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "source/reduce/reductions.h"

namespace morph::reduce {
namespace {

bool ComputesSomething(mlir::Operation* op) {
  return IsStatement(op) && !IsConstant(op) && !op->use_empty();
}

// Offers each source in place of the op's one used result.
void OfferInPlaceOf(mlir::Value result, llvm::ArrayRef<mlir::Value> sources,
                    Cut& cut) {
  for (mlir::Value source : sources) {
    if (!cut.Take()) continue;
    result.replaceAllUsesWith(source);
    mlir::Operation* op = result.getDefiningOp();
    if (op->use_empty()) cut.Erase(op);
    return;
  }
}

// The values that are defined before the op in its block or one around it,
// nearest first, as far back as is worth looking.
llvm::SmallVector<mlir::Value> EarlierValues(mlir::Operation* op,
                                             mlir::Type type) {
  constexpr int kReach = 200;
  llvm::SmallVector<mlir::Value> values;
  const auto add = [&](mlir::ValueRange defined) {
    for (mlir::Value value : defined) {
      if (value.getType() == type) values.push_back(value);
    }
  };
  for (int i = 0; i < kReach; ++i) {
    if (mlir::Operation* previous = op->getPrevNode()) {
      op = previous;
      add(op->getResults());
      continue;
    }
    mlir::Block* block = op->getBlock();
    add(block->getArguments());
    if (!block->isEntryBlock()) {
      op = &block->getParent()->front().back();
      continue;
    }
    op = op->getParentOp();
    if (op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>()) break;
  }
  return values;
}

}  // namespace

// A result with no constant of its type, such as a buffer, takes its users
// with it.
void ReplaceOpsByConstants(mlir::Operation* op, Cut& cut) {
  if (ComputesSomething(op) && cut.Take()) cut.Remove(op);
}

// Where zero would divide, or hide a difference.
void ReplaceOpsByOnes(mlir::Operation* op, Cut& cut) {
  if (!ComputesSomething(op) || op->getNumResults() != 1) return;
  const mlir::TypedAttr one = NumberOfType(op->getResult(0).getType(), 1);
  if (one && cut.Take()) cut.Replace(op, cut.Constant(one, op));
}

// In a function that nobody calls, a new argument costs nothing.
void ReplaceOpsByArguments(mlir::Operation* op, Cut& cut) {
  auto function = op->getParentOfType<mlir::FunctionOpInterface>();
  if (!function || !ComputesSomething(op) || function.getName() == "main" ||
      !mlir::SymbolTable::symbolKnownUseEmpty(function, cut.module()) ||
      !cut.Take()) {
    return;
  }
  for (mlir::Value result : op->getResults()) {
    if (result.use_empty()) continue;
    const unsigned last = function.getNumArguments();
    if (mlir::failed(function.insertArgument(last, result.getType(), {},
                                             op->getLoc()))) {
      return cut.Spoil();
    }
    result.replaceAllUsesWith(function.getArgument(last));
  }
  cut.Erase(op);
}

// Also looks through a few ops, so that a cast and its inverse go together.
void ForwardOperands(mlir::Operation* op, Cut& cut) {
  constexpr size_t kMostSearched = 12;
  constexpr size_t kMostOffered = 4;
  if (!ComputesSomething(op)) return;
  llvm::SetVector<mlir::Value> inputs(llvm::from_range, op->getOperands());
  for (size_t i = 0; i < inputs.size() && inputs.size() < kMostSearched; ++i) {
    if (mlir::Operation* source = inputs[i].getDefiningOp()) {
      inputs.insert_range(source->getOperands());
    }
  }
  for (mlir::Value result : op->getResults()) {
    if (cut.IsErased(op) || result.use_empty()) continue;
    llvm::SmallVector<mlir::Value> sources;
    for (mlir::Value input : inputs) {
      if (input.getType() == result.getType() && input != result &&
          sources.size() < kMostOffered) {
        sources.push_back(input);
      }
    }
    OfferInPlaceOf(result, sources, cut);
  }
}

// Merges equal constants and like buffers, and forwards stores to loads.
void ReuseEarlierValues(mlir::Operation* op, Cut& cut) {
  constexpr size_t kMostOffered = 3;
  if (!IsStatement(op) || op->getNumResults() != 1 || op->use_empty()) return;
  const mlir::Value result = op->getResult(0);
  llvm::SmallVector<mlir::Value> sources = EarlierValues(op, result.getType());
  if (const mlir::TypedAttr known = cut.Known(result)) {
    auto equal = llvm::filter_to_vector(
        sources, [&](mlir::Value value) { return cut.Known(value) == known; });
    if (!equal.empty()) sources = equal;
  }
  OfferInPlaceOf(result, llvm::ArrayRef(sources).take_front(kMostOffered), cut);
}

}  // namespace morph::reduce
