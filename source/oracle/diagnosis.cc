#include "source/oracle/diagnosis.h"

#include <optional>
#include <utility>

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "source/oracle/black_box.h"
#include "source/oracle/linked_passes.h"

namespace morph {
namespace {

using Kind = Verdict::Kind;

constexpr absl::Duration kTimePerExperiment = absl::Milliseconds(500);

// What the experiment returns in a fork, or nothing if that dies.
std::string Isolated(const Target& target,
                     llvm::function_ref<std::string()> experiment) {
  ChildLimits limits = target.limits();
  limits.cpu_time = kTimePerExperiment;
  // Or a crash would be noted in the box of this process.
  BlackBox box;
  const absl::StatusOr<ChildResult> child = RunForked(
      [&] {
        box.Arm();
        return experiment();
      },
      limits);
  return child.ok() && child->succeeded() ? child->out : "";
}

// Follows no operand, since one may point to freed or reused memory.
bool UsesErasedValue(mlir::ModuleOp module) {
  llvm::DenseSet<mlir::OpOperand*> unexplained;
  std::vector<mlir::Value> values;
  module.walk([&](mlir::Block* block) {
    llvm::append_range(values, block->getArguments());
    for (mlir::Operation& op : *block) {
      llvm::append_range(values, op.getResults());
      unexplained.insert_range(llvm::make_pointer_range(op.getOpOperands()));
    }
  });
  for (const mlir::Value value : values) {
    for (mlir::OpOperand& use : value.getUses()) unexplained.erase(&use);
  }
  return !unexplained.empty();
}

// Looks at the module where the pipeline ended or crashed.
bool LeavesErasedValue(mlir::ModuleOp module, const Target& target) {
  const auto passes =
      LinkedPasses::Create(target.options().pipeline, target.context());
  if (!passes.ok()) return false;
  llvm::CrashRecoveryContext::Enable();
  llvm::CrashRecoveryContext().RunSafely([&] { (*passes)->Run(module); });
  return UsesErasedValue(module);
}

bool CanonicalizeAlone(mlir::Operation* op) {
  mlir::RewritePatternSet patterns(op->getContext());
  op->getName().getCanonicalizationPatterns(patterns, op->getContext());
  bool changed = false;
  (void)mlir::applyOpPatternsGreedily(
      {op}, std::move(patterns),
      mlir::GreedyRewriteConfig().setStrictness(
          mlir::GreedyRewriteStrictness::ExistingOps),
      &changed);
  return changed;
}

bool Shows(const Verdict& verdict, mlir::ModuleOp result,
           const Reference& reference) {
  if (mlir::failed(mlir::verify(result))) {
    return verdict.kind == Kind::kInvalidIr;
  }
  return verdict.kind == Kind::kWrongCode &&
         reference.Judge(result).reason == verdict.reason;
}

std::string FindFaultyOp(mlir::ModuleOp module, const Reference& reference,
                         const Verdict& verdict) {
  std::string name;
  module.getBody()->walk([&](mlir::Operation* op) {
    mlir::IRMapping copies;
    // Never freed: broken IR may not survive that, and the fork ends soon.
    const auto copy = llvm::cast<mlir::ModuleOp>(module->clone(copies));
    if (!CanonicalizeAlone(copies.lookup(op)) ||
        !Shows(verdict, copy, reference)) {
      return mlir::WalkResult::advance();
    }
    name = op->getName().getStringRef();
    return mlir::WalkResult::interrupt();
  });
  return name;
}

// Folds with no operand taken for a constant, so that the rest of the program
// keeps its shape.
bool ForwardFoldedValues(mlir::ModuleOp module) {
  bool any = false;
  module.walk([&](mlir::Operation* op) {
    if (op->getNumResults() != 1 || op->getNumRegions()) return;
    const llvm::SmallVector<mlir::Attribute> unknown(op->getNumOperands());
    llvm::SmallVector<mlir::OpFoldResult> results;
    // A folder may also change its op.
    mlir::Operation* copy = mlir::OpBuilder(op).clone(*op);
    const bool folds = mlir::succeeded(copy->fold(unknown, results));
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

bool NeedsOpThatFoldsAway(mlir::ModuleOp module, Target& target,
                          const Reference& reference) {
  if (!ForwardFoldedValues(module)) return false;
  const auto verdict = target.CheckInProcess(module, reference);
  return verdict.ok() && verdict->kind == Kind::kOk;
}

// The results of a bound's map, or none if they are not all known.
llvm::SmallVector<int64_t> Evaluate(mlir::AffineMap map,
                                    mlir::ValueRange operands) {
  llvm::SmallVector<mlir::Attribute> constants(operands.size());
  for (auto [operand, constant] : llvm::zip(operands, constants)) {
    mlir::matchPattern(operand, mlir::m_Constant(&constant));
  }
  llvm::SmallVector<int64_t> results;
  map.partialConstantFold(constants, &results);
  return results;
}

bool HasReversedBounds(mlir::Operation* op) {
  if (auto loop = llvm::dyn_cast<mlir::affine::AffineForOp>(op)) {
    const auto lower =
        Evaluate(loop.getLowerBoundMap(), loop.getLowerBoundOperands());
    const auto upper =
        Evaluate(loop.getUpperBoundMap(), loop.getUpperBoundOperands());
    return !lower.empty() && !upper.empty() &&
           *llvm::min_element(upper) < *llvm::max_element(lower);
  }
  auto loop = llvm::dyn_cast<mlir::scf::ForOp>(op);
  if (!loop || loop.getUnsignedCmp()) return false;
  const auto lower = mlir::getConstantIntValue(loop.getLowerBound());
  const auto upper = mlir::getConstantIntValue(loop.getUpperBound());
  return lower && upper && *upper < *lower;
}

}  // namespace

Diagnosis Diagnose(mlir::ModuleOp reproducer, Target& target,
                   const Reference& reference, const Verdict& verdict) {
  Diagnosis diagnosis;
  bool reversed = false;
  reproducer.walk(
      [&](mlir::Operation* op) { reversed |= HasReversedBounds(op); });
  if (reversed) diagnosis.clues.emplace_back(kReversedBounds);
  if (!target.options().tool.empty()) return diagnosis;

  const auto note_if = [&](const char* clue, llvm::function_ref<bool()> test) {
    if (Isolated(target, [&] { return test() ? clue : ""; }) == clue) {
      diagnosis.clues.emplace_back(clue);
    }
  };
  if (verdict.kind == Kind::kWrongCode || verdict.kind == Kind::kInvalidIr) {
    diagnosis.faulty_op = Isolated(
        target, [&] { return FindFaultyOp(reproducer, reference, verdict); });
  }
  if (verdict.kind == Kind::kWrongCode) {
    note_if(kOpFoldsAway, [&] {
      return NeedsOpThatFoldsAway(reproducer, target, reference);
    });
  } else if (verdict.kind != Kind::kHang) {
    note_if(kErasedValue,
            [&] { return LeavesErasedValue(reproducer, target); });
  }
  return diagnosis;
}

}  // namespace morph
