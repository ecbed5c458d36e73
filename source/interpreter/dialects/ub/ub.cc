#include "mlir/Dialect/UB/IR/UBOps.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace ub = mlir::ub;

void Poison(ub::PoisonOp op, Translator& translator) {
  if (!llvm::isa<ub::PoisonAttr>(op.getValue())) {
    return translator.EmitUnsupported("with a dialect's own poison attribute");
  }
  translator.EmitLazyConstant([type = op.getType()](Machine& machine) {
    return MakePoison(machine, type);
  });
}

void Unreachable(ub::UnreachableOp /*op*/, Execution& execution) {
  execution.Undefined(UndefinedKind::kUnreachable);
}

const RegisterSemantics kUb([](SemanticsTable& table) {
  table.AddTranslated(Poison);
  table.Add(Unreachable);
});

}  // namespace
}  // namespace morph::interpreter
