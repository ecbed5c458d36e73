#include "source/oracle/diagnosis.h"

#include <utility>

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "source/oracle/black_box.h"
#include "source/oracle/cures.h"
#include "source/oracle/linked_passes.h"
#include "source/oracle/rare_shapes.h"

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

// Whether the rewrite keeps what the program does, and hides the bug.
bool Cures(bool (*rewrite)(mlir::ModuleOp), mlir::ModuleOp module,
           Target& target, const Reference& reference) {
  if (!rewrite(module)) return false;
  const auto verdict =
      target.CheckInProcess(module, Reference(module, reference.limits()));
  if (!verdict.ok() || verdict->is_bug()) return false;
  // Invalid IR is found in modules that do not run, too.
  return !reference.ended() || (verdict->kind == Kind::kOk &&
                                reference.Judge(module).kind == Kind::kOk);
}

}  // namespace

Diagnosis Diagnose(mlir::ModuleOp reproducer, Target& target,
                   const Reference& reference, const Verdict& verdict) {
  Diagnosis diagnosis;
  if (HasReversedBounds(reproducer))
    diagnosis.clues.emplace_back(kReversedBounds);
  if (HasZeroStep(reproducer)) diagnosis.clues.emplace_back(kZeroStep);
  if (HasUnreachableBlock(reproducer))
    diagnosis.clues.emplace_back(kUnreachableBlock);
  if (!target.options().tool.empty()) return diagnosis;

  const auto note_if = [&](const char* clue, llvm::function_ref<bool()> test) {
    if (Isolated(target, [&] { return test() ? clue : ""; }) == clue) {
      diagnosis.clues.emplace_back(clue);
    }
  };
  if (verdict.kind == Kind::kWrongCode || verdict.kind == Kind::kInvalidIr) {
    diagnosis.faulty_op = Isolated(
        target, [&] { return FindFaultyOp(reproducer, reference, verdict); });
    note_if(kRepeatedOperand, [&] {
      return Cures(SeparateLoopOperands, reproducer, target, reference);
    });
  }
  if (verdict.kind == Kind::kWrongCode) {
    note_if(kOpFoldsAway, [&] {
      return Cures(ForwardFoldedValues, reproducer, target, reference);
    });
    note_if(kOnlySigned, [&] {
      return Cures(MakeSignedOpsUnsigned, reproducer, target, reference);
    });
  } else if (verdict.kind != Kind::kHang) {
    note_if(kErasedValue,
            [&] { return LeavesErasedValue(reproducer, target); });
  }
  return diagnosis;
}

}  // namespace morph
