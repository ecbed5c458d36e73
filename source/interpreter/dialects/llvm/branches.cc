#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/symbols.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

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

// The index of the successor that `pointer` is the address of.
Value ChooseSuccessor(Execution& execution, const Value& pointer) {
  auto tag = llvm::dyn_cast_if_present<LLVM::BlockTagOp>(
      CodeAt(execution.machine(), pointer));
  const mlir::SuccessorRange successors = execution.op()->getSuccessors();
  const auto chosen = llvm::find(successors, tag ? tag->getBlock() : nullptr);
  if (chosen == successors.end()) {
    execution.Undefined(UndefinedKind::kInvalidOperand,
                        "the address is not that of a listed block");
  }
  return Value::Index(chosen - successors.begin());
}

void TranslateIndirectBranch(LLVM::IndirectBrOp op, Translator& translator) {
  const Slot choice = translator.NewSlot();
  translator.EmitSemantics(
      [](Execution& execution) {
        execution.SetResult(ChooseSuccessor(execution, execution.operand(0)));
      },
      translator.SlotOf(op.getAddr()), choice);
  llvm::SmallVector<llvm::APInt> cases;
  llvm::SmallVector<Label> labels;
  for (unsigned index = 0; index < op->getNumSuccessors(); ++index) {
    cases.emplace_back(kIndexWidth, index);
    labels.push_back(translator.NewLabel());
  }
  translator.EmitSwitch(choice, cases, labels);
  for (const auto [index, label] : llvm::enumerate(labels)) {
    translator.Bind(label);
    translator.EmitBranch(op->getSuccessor(index), op.getSuccOperands()[index]);
  }
}

void ReachUnreachable(LLVM::UnreachableOp /*op*/, Execution& execution) {
  execution.Undefined(UndefinedKind::kUnreachable);
}

const RegisterSemantics kLlvmBranches([](SemanticsTable& table) {
  table.AddTranslated(TranslateBranch);
  table.AddTranslated(TranslateConditionalBranch);
  table.AddTranslated(TranslateSwitch);
  table.AddTranslated(TranslateIndirectBranch);
  table.Add(ReachUnreachable);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
