#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter {
namespace {

namespace cf = mlir::cf;

void Assert(cf::AssertOp op, Execution& execution) {
  if (execution.GetIndex(op.getArg(), UndefinedKind::kBranchOnPoison) == 0) {
    execution.machine().Abort(op.getMsg());
  }
}

void Branch(cf::BranchOp op, Translator& translator) {
  translator.EmitBranch(op.getDest(), op.getDestOperands());
}

void ConditionalBranch(cf::CondBranchOp op, Translator& translator) {
  translator.EmitConditionalBranch(op.getCondition());
}

void SwitchBranch(cf::SwitchOp op, Translator& translator) {
  llvm::SmallVector<llvm::APInt> cases;
  if (const auto values = op.getCaseValues()) {
    llvm::append_range(cases, values->getValues<llvm::APInt>());
  }
  translator.EmitSwitchBranch(op.getFlag(), cases);
}

const RegisterSemantics kCf([](SemanticsTable& table) {
  table.Add(Assert);
  table.AddTranslated(Branch);
  table.AddTranslated(ConditionalBranch);
  table.AddTranslated(SwitchBranch);
});

}  // namespace
}  // namespace morph::interpreter
