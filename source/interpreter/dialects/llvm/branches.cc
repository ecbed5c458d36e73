#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/semantics_table.h"
#include "source/interpreter/translator.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

// A value that is merely computed from `undef` makes the path an open choice.
void RefuseUndef(Translator& translator, mlir::Value condition) {
  if (!condition.getDefiningOp<LLVM::UndefOp>() ||
      translator.machine().options().undef_is_zero) {
    return;
  }
  translator.EmitSemantics(
      [](Execution& execution) {
        execution.Undefined(UndefinedKind::kBranchOnPoison,
                            "the condition is undef");
      },
      {}, {});
}

void TranslateBranch(LLVM::BrOp op, Translator& translator) {
  translator.EmitBranch(op.getDest(), op.getDestOperands());
}

void TranslateConditionalBranch(LLVM::CondBrOp op, Translator& translator) {
  RefuseUndef(translator, op.getCondition());
  translator.EmitConditionalBranch(op.getCondition());
}

void TranslateSwitch(LLVM::SwitchOp op, Translator& translator) {
  llvm::SmallVector<llvm::APInt> cases;
  if (const auto values = op.getCaseValues()) {
    llvm::append_range(cases, values->getValues<llvm::APInt>());
  }
  RefuseUndef(translator, op.getValue());
  translator.EmitSwitchBranch(op.getValue(), cases);
}

void ReachUnreachable(LLVM::UnreachableOp /*op*/, Execution& execution) {
  execution.Undefined(UndefinedKind::kUnreachable);
}

const RegisterSemantics kLlvmBranches([](SemanticsTable& table) {
  table.AddTranslated(TranslateBranch);
  table.AddTranslated(TranslateConditionalBranch);
  table.AddTranslated(TranslateSwitch);
  table.Add(ReachUnreachable);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
