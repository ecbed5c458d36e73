#include "source/transformations/mutating/edits/aim.h"

#include <algorithm>
#include <utility>

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/op_groups.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr int kTargetTries = 4;
constexpr int kMostOpsInPrintLoop = 10;
constexpr int kMostUsesForPurpose = 32;
// An edit there often keeps the loop from ending.
constexpr int kChanceInUncountedLoop = 50;

bool IsPrintLoop(mlir::Operation* op) {
  if (!HasName(op, kLoopNames) || op->getNumResults() ||
      !HasAtMostOps(op, kMostOpsInPrintLoop)) {
    return false;
  }
  bool prints = false;
  bool computes = false;
  op->walk([&](mlir::Operation* inner) {
    if (HasName(inner, {"vector.print"})) {
      prints = true;
    } else {
      computes |=
          !HasName(inner, kLoopNames) &&
          !HasName(inner, {"memref.load", "affine.load", "tensor.extract",
                           "arith.bitcast", "scf.yield", "affine.yield"});
    }
  });
  return prints && !computes;
}

bool IsWorthEditing(FuzzerContext& context, mlir::Operation* op) {
  mlir::Operation* parent = op->getParentOp();
  return !OnlyObserves(op) &&
         !HasName(parent, {"scf.reduce", "linalg.reduce"}) &&
         (!HasName(parent, {"scf.while"}) ||
          context.random().Percent(kChanceInUncountedLoop));
}

Purpose DirectPurposeOf(mlir::OpOperand& use) {
  mlir::Operation* op = use.getOwner();
  const unsigned position = use.getOperandNumber();
  const llvm::StringRef name = op->getName().getStringRef();
  if (IsShift(name) && position == 1) return Purpose::kShiftAmount;
  if (IsDivision(name) && position == 1) return Purpose::kDivisor;
  if (auto loop = llvm::dyn_cast<mlir::scf::ForOp>(op)) {
    return position < 2    ? Purpose::kExtent
           : position == 2 ? Purpose::kStep
                           : Purpose::kData;
  }
  if (auto loop = llvm::dyn_cast<mlir::scf::ParallelOp>(op)) {
    const unsigned group = position / loop.getNumLoops();
    return group < 2    ? Purpose::kExtent
           : group == 2 ? Purpose::kStep
                        : Purpose::kData;
  }
  if (name == "scf.forall") return Purpose::kStep;
  const bool is_stored = position == 0 && HasName(op, kAccessNames);
  return use.get().getType().isIndex() && !is_stored &&
                 name != "vector.print" &&
                 llvm::is_contained(
                     {"affine", "memref", "tensor", "vector", "bufferization"},
                     op->getName().getDialectNamespace())
             ? Purpose::kExtent
             : Purpose::kData;
}

// The parameter that a call's operand becomes, or null.
mlir::Value ParameterFor(const IndexedModule& module, mlir::OpOperand& use) {
  auto call = llvm::dyn_cast<mlir::func::CallOp>(use.getOwner());
  if (!call) return nullptr;
  auto callee = llvm::dyn_cast_or_null<mlir::func::FuncOp>(
      module.LookupSymbol(call, call.getCallee()));
  if (!callee || callee.isExternal()) return nullptr;
  return callee.getArgument(use.getOperandNumber());
}

}  // namespace

bool IsLoopNest(mlir::Operation* op) {
  return HasName(op, kLoopNames) || HasName(op, {"scf.while"}) ||
         (op->getNumRegions() &&
          op->getName().getDialectNamespace() == "linalg");
}

bool OnlyObserves(mlir::Operation* op) {
  if (HasName(op, {"arith.bitcast"}) && op->hasOneUse()) op = *op->user_begin();
  return HasName(op, {"vector.print"}) || IsPrintLoop(op) ||
         IsPrintLoop(op->getParentOp());
}

Purpose PurposeOf(const IndexedModule& module, mlir::OpOperand& use) {
  if (use.get().getType().isIndex() && OnlyObserves(use.getOwner()) &&
      DirectPurposeOf(use) != Purpose::kData) {
    return Purpose::kObservation;
  }
  // Each use comes with whether it still has the first one's value.
  llvm::SmallVector<std::pair<mlir::OpOperand*, bool>> uses = {{&use, true}};
  Purpose purpose = Purpose::kData;
  for (size_t next = 0; next < uses.size(); ++next) {
    const auto [current, unchanged] = uses[next];
    const Purpose direct = DirectPurposeOf(*current);
    if (unchanged || direct >= Purpose::kExtent) {
      purpose = std::max(purpose, direct);
    }
    mlir::Operation* op = current->getOwner();
    const mlir::Value parameter = ParameterFor(module, *current);
    mlir::Value onward = parameter;
    if (op->getNumResults() == 1 &&
        llvm::is_contained({"arith", "index"},
                           op->getName().getDialectNamespace())) {
      onward = op->getResult(0);
    }
    if (!onward || !onward.getType().isIntOrIndex() ||
        uses.size() > kMostUsesForPurpose ||
        onward.hasNUsesOrMore(kMostUsesForPurpose)) {
      continue;
    }
    for (mlir::OpOperand* later : SortedUses(module, onward)) {
      uses.emplace_back(later, unchanged && parameter);
    }
  }
  return purpose;
}

mlir::Operation* RandomTarget(
    FuzzerContext& context, llvm::function_ref<bool(mlir::Operation*)> wanted) {
  for (int i = 0; i < kTargetTries; ++i) {
    mlir::Operation* op = context.RandomOp([&](mlir::Operation* candidate) {
      return wanted(candidate) && IsWorthEditing(context, candidate);
    });
    if (op) return op;
  }
  return nullptr;
}

mlir::Operation* RandomTargetNamed(FuzzerContext& context,
                                   llvm::ArrayRef<llvm::StringRef> names) {
  for (int i = 0; i < kTargetTries; ++i) {
    mlir::Operation* op = context.RandomOpNamed(names);
    if (op && IsWorthEditing(context, op)) return op;
  }
  return nullptr;
}

mlir::OpOperand* RandomDataUse(FuzzerContext& context) {
  mlir::OpOperand* use = nullptr;
  const bool found = RandomTarget(context, [&](mlir::Operation* op) {
    if (op->getNumOperands() == 0) return false;
    use = &op->getOpOperand(context.random().Below(op->getNumOperands()));
    return CanSplice(*use) &&
           PurposeOf(context.module(), *use) <= Purpose::kDivisor;
  });
  return found ? use : nullptr;
}

mlir::Operation* RandomPlace(FuzzerContext& context) {
  const bool anywhere = context.random().Percent(25);
  mlir::Operation* op = RandomTarget(context, [&](mlir::Operation* place) {
    return anywhere || place->getNumRegions() || HasName(place, kAccessNames);
  });
  if (!op) return nullptr;
  const Surroundings around = Survey(context.module(), op);
  if (!around.function || !around.sequential ||
      !Vocabulary::At(op).is_standard()) {
    return nullptr;
  }
  return op->getNextNode() && context.random().Coin() ? op->getNextNode() : op;
}

}  // namespace morph::edits
