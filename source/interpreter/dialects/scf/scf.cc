#include "mlir/Dialect/SCF/IR/SCF.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/loops.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter {
namespace {

namespace scf = mlir::scf;

void For(scf::ForOp op, Translator& translator) {
  EmitCountedLoop(
      translator, translator.SlotOf(op.getLowerBound()),
      translator.SlotOf(op.getUpperBound()), translator.SlotOf(op.getStep()),
      op.getUnsignedCmp() ? Signedness::kUnsigned : Signedness::kSigned,
      op.getInitArgs(), op.getRegion());
}

void If(scf::IfOp op, Translator& translator) {
  translator.EmitIf(translator.SlotOf(op.getCondition()), op.getThenRegion(),
                    op.getElseRegion());
}

void While(scf::WhileOp op, Translator& translator) {
  const Label top = translator.NewLabel();
  const Label body = translator.NewLabel();
  const Label done = translator.NewLabel();
  translator.EmitMoves(op.getBeforeArguments(), op.getInits());
  translator.Bind(top);
  translator.EmitRegion(op.getBefore(), [&](mlir::Operation* condition) {
    const mlir::ValueRange forwarded = condition->getOperands().drop_front();
    translator.EmitJumpIf(translator.SlotOf(condition->getOperand(0)), true,
                          body);
    translator.EmitMoves(op.getResults(), forwarded);
    translator.EmitJump(done);
    translator.Bind(body);
    translator.EmitMoves(op.getAfterArguments(), forwarded);
  });
  translator.EmitRegion(op.getAfter(), [&](mlir::Operation* yield) {
    translator.EmitMoves(op.getBeforeArguments(), yield->getOperands());
    translator.EmitJump(top);
  });
  translator.Bind(done);
}

void IndexSwitch(scf::IndexSwitchOp op, Translator& translator) {
  llvm::SmallVector<llvm::APInt> cases;
  llvm::SmallVector<Label> labels;
  for (const int64_t value : op.getCases()) {
    cases.emplace_back(kIndexWidth, value);
    labels.push_back(translator.NewLabel());
  }
  const Label done = translator.NewLabel();
  translator.EmitSwitch(translator.SlotOf(op.getArg()), cases, labels);
  translator.EmitRegion(op.getDefaultRegion());
  for (auto [label, region] : llvm::zip(labels, op.getCaseRegions())) {
    translator.EmitJump(done);
    translator.Bind(label);
    translator.EmitRegion(region);
  }
  translator.Bind(done);
}

void ExecuteRegion(scf::ExecuteRegionOp op, Translator& translator) {
  translator.EmitRegion(op.getRegion());
}

const RegisterSemantics kScf([](SemanticsTable& table) {
  table.AddTranslated(For);
  table.AddTranslated(If);
  table.AddTranslated(While);
  table.AddTranslated(IndexSwitch);
  table.AddTranslated(ExecuteRegion);
  table.AddYield<scf::YieldOp>();
  table.AddYield<scf::ConditionOp>();
});

}  // namespace
}  // namespace morph::interpreter
