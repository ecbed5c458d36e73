#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter {
namespace {

namespace func = mlir::func;

void DirectCall(func::CallOp /*op*/, Translator& translator) {
  translator.EmitDirectCall();
}

void IndirectCall(func::CallIndirectOp op, Translator& translator) {
  translator.EmitIndirectCall(
      [type = op.getCallee().getType()](Execution& execution) {
        const Value& callee = execution.operand(0);
        execution.machine().Observe(callee, UndefinedKind::kBranchOnPoison);
        auto function =
            llvm::dyn_cast_if_present<func::FuncOp>(callee.function());
        return function && function.getFunctionType() == type
                   ? function.getOperation()
                   : nullptr;
      },
      op.getCalleeOperands());
}

void FunctionConstant(func::ConstantOp op, Translator& translator) {
  mlir::Operation* function =
      translator.machine().symbols().lookupNearestSymbolFrom(op,
                                                             op.getValueAttr());
  if (function == nullptr)
    return translator.EmitUnsupported("of an unknown symbol");
  translator.EmitConstant(translator.SlotOf(op), Value::Function(function));
}

void FunctionReturn(func::ReturnOp op, Translator& translator) {
  translator.EmitReturn(op.getOperands());
}

const RegisterSemantics kFunc([](SemanticsTable& table) {
  table.AddDeclaration<func::FuncOp>();
  table.AddTranslated(DirectCall);
  table.AddTranslated(IndirectCall);
  table.AddTranslated(FunctionConstant);
  table.AddTranslated(FunctionReturn);
});

}  // namespace
}  // namespace morph::interpreter
