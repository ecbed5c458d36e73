#include "source/interpreter/dialects/emitc/arithmetic_types.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/loops.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::emitc {
namespace {

void For(mlir::Operation* op, Translator& translator) {
  const std::optional<Arithmetic> type =
      Arithmetic::Of(op->getOperand(0).getType());
  if (!type || !llvm::all_equal(op->getOperandTypes()))
    return translator.EmitUnsupported("over this type");
  const Slots bounds = translator.SlotsOf(op->getOperands());
  EmitCountedLoop(translator, bounds[0], bounds[1], bounds[2],
                  type->signedness(), {}, op->getRegion(0));
}

void DoWhile(mlir::Operation* op, Translator& translator) {
  const Label top = translator.NewLabel();
  translator.Bind(top);
  translator.EmitRegion(op->getRegion(0));
  translator.EmitRegion(op->getRegion(1), [&](mlir::Operation* yield) {
    translator.EmitJumpIf(translator.SlotOf(yield->getOperand(0)), true, top);
  });
}

void Switch(mlir::Operation* op, Translator& translator) {
  const std::optional<Arithmetic> type =
      Arithmetic::Of(op->getOperand(0).getType());
  if (!type) return translator.EmitUnsupported("on this type");
  // C converts each case to the promoted type of the selector.
  const Arithmetic promoted = type->Promoted();
  const Slot selector = translator.NewSlot();
  translator.EmitSemantics(
      [type = *type, promoted](Execution& execution) {
        execution.SetResult(
            Convert(execution.machine(), execution.operand(0), type, promoted));
      },
      translator.SlotOf(op->getOperand(0)), selector);
  llvm::SmallVector<llvm::APInt> cases;
  llvm::SmallVector<Label> labels;
  for (const int64_t value :
       op->getAttrOfType<mlir::DenseI64ArrayAttr>("cases").asArrayRef()) {
    cases.push_back(Value::Bits(value, promoted.width).ToInteger());
    labels.push_back(translator.NewLabel());
  }
  const Label done = translator.NewLabel();
  translator.EmitSwitch(selector, cases, labels);
  translator.EmitRegion(op->getRegion(0));
  for (auto [label, region] :
       llvm::zip(labels, op->getRegions().drop_front())) {
    translator.EmitJump(done);
    translator.Bind(label);
    translator.EmitRegion(region);
  }
  translator.Bind(done);
}

void Expression(mlir::Operation* op, Translator& translator) {
  translator.EmitMoves(op->getRegion(0).getArguments(), op->getOperands());
  translator.EmitRegion(op->getRegion(0));
}

const RegisterSemantics kEmitCControl([](SemanticsTable& table) {
  for (const char* name : {"emitc.func", "emitc.declare_func", "emitc.include"})
    table.AddDeclaration(name);
  table.AddTranslated("emitc.call",
                      [](mlir::Operation*, Translator& translator) {
                        translator.EmitDirectCall();
                      });
  table.AddTranslated("emitc.return",
                      [](mlir::Operation* op, Translator& translator) {
                        translator.EmitReturn(op->getOperands());
                      });
  table.AddTranslated("emitc.if",
                      [](mlir::Operation* op, Translator& translator) {
                        translator.EmitIf(translator.SlotOf(op->getOperand(0)),
                                          op->getRegion(0), op->getRegion(1));
                      });
  table.AddTranslated("emitc.for", For);
  table.AddTranslated("emitc.do", DoWhile);
  table.AddTranslated("emitc.switch", Switch);
  table.AddTranslated("emitc.expression", Expression);
  table.AddYield("emitc.yield");
});

}  // namespace
}  // namespace morph::interpreter::emitc
