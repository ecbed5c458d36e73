// Constants, control flow and variables.

#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::tosa {
namespace {

using Values = llvm::SmallVector<Value, 4>;

void Constant(mlir::Operation* op, Translator& translator) {
  translator.EmitLazyConstant(
      [values = op->getAttr("values")](Machine& machine) {
        return MakeConstant(machine, values);
      });
}

bool Holds(Machine& machine, const Value& condition) {
  return Require(machine, condition.elements().size() == 1,
                 "a condition of one element") &&
         machine.Observe(condition.elements().front(),
                         UndefinedKind::kBranchOnPoison) &&
         condition.elements().front().bits() != 0;
}

void SetResults(Execution& execution, llvm::ArrayRef<Value> values) {
  for (const auto [index, value] : llvm::enumerate(values))
    execution.SetResult(index, value);
}

void ConditionalIf(Execution& execution) {
  mlir::Operation* op = execution.op();
  mlir::Region& taken =
      op->getRegion(Holds(execution.machine(), execution.operand(0)) ? 0 : 1);
  Values yielded;
  if (execution.RunRegion(
          taken, execution.GetAll(op->getOperands().drop_front()), yielded))
    SetResults(execution, yielded);
}

void WhileLoop(Execution& execution) {
  mlir::Operation* op = execution.op();
  Values carried = execution.GetAll(op->getOperands());
  Values yielded;
  while (execution.RunRegion(op->getRegion(0), carried, yielded) &&
         yielded.size() == 1 && Holds(execution.machine(), yielded.front()) &&
         execution.RunRegion(op->getRegion(1), carried, yielded)) {
    carried = yielded;
  }
  SetResults(execution, carried);
}

struct Variables : llvm::DenseMap<mlir::Attribute, Value> {};

void ReadVariable(Execution& execution) {
  Machine& machine = execution.machine();
  const auto name = execution.op()->getAttrOfType<mlir::StringAttr>("name");
  const auto [entry, is_new] = machine.State<Variables>().try_emplace(name);
  if (is_new) {
    mlir::Operation* variable =
        machine.symbols().lookupNearestSymbolFrom(execution.op(), name);
    const mlir::Attribute initial =
        variable ? variable->getAttr("initial_value") : nullptr;
    entry->second = initial
                        ? MakeConstant(machine, initial)
                        : MakeUninitialized(
                              machine, execution.op()->getResult(0).getType());
  }
  execution.SetResult(entry->second);
}

void WriteVariable(Execution& execution) {
  Machine& machine = execution.machine();
  if (machine.memory().in_parallel_loop()) machine.TaintControl(kOpenChoice);
  machine.State<Variables>()[execution.op()->getAttr("name")] =
      execution.operand(0);
}

const RegisterSemantics kTosaGraph([](SemanticsTable& table) {
  table.AddTranslated("tosa.const", Constant);
  table.AddTranslated("tosa.const_shape", Constant);
  table.Add("tosa.cond_if", ConditionalIf);
  table.Add("tosa.while_loop", WhileLoop);
  table.AddYield("tosa.yield");
  table.AddDeclaration("tosa.variable");
  table.Add("tosa.variable_read", ReadVariable);
  table.Add("tosa.variable_write", WriteVariable);
});

}  // namespace
}  // namespace morph::interpreter::tosa
