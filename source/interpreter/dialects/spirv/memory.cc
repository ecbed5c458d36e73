#include "source/interpreter/dialects/common/pointer_access.h"
#include "source/interpreter/dialects/spirv/types.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::spirv {
namespace {

Value Read(Machine& machine, mlir::Type type, Value pointer) {
  return BuildValue(machine, type, [&](mlir::Type leaf) {
    return LoadScalar(machine,
                      std::exchange(pointer, Advance(pointer, *SizeOf(leaf))),
                      ScalarWidth(leaf));
  });
}

void Write(Machine& machine, mlir::Type type, Value pointer,
           const Value& value) {
  ForEachLeaf(machine, type, value, [&](mlir::Type leaf, const Value& scalar) {
    StoreScalar(machine,
                std::exchange(pointer, Advance(pointer, *SizeOf(leaf))),
                ScalarWidth(leaf), scalar);
  });
}

void Variable(Execution& execution, mlir::Type type) {
  const Value pointer = NewLocal(execution.machine(), *SizeOf(type));
  if (execution.operand_count() == 0) return execution.SetResult(pointer);
  if (execution.op()->getOperand(0).getType() != type)
    execution.Unsupported("with this initialiser");
  Write(execution.machine(), type, pointer, execution.operand(0));
  execution.SetResult(pointer);
}

void AddressOfGlobal(Execution& execution, mlir::Type type) {
  Machine& machine = execution.machine();
  mlir::Operation* global = machine.symbols().lookupNearestSymbolFrom(
      execution.op(),
      execution.op()->getAttrOfType<mlir::FlatSymbolRefAttr>("variable"));
  if (!global || global->hasAttr("initializer") ||
      global->hasAttr("built_in")) {
    execution.Unsupported("of a variable with given contents");
    return;
  }
  execution.SetResult(
      GlobalOf(machine, global, *SizeOf(type), [](const Value&) {}));
}

void AccessChain(Execution& execution) {
  Machine& machine = execution.machine();
  Value pointer = execution.operand(0);
  mlir::Type type = PointeeOf(execution.op()->getOperand(0).getType());
  for (const mlir::Value operand : execution.op()->getOperands().drop_front()) {
    const int64_t index = execution.GetIndex(operand);
    const int64_t count = CountMembers(type);
    if (count > 0 && !machine.CheckIndices(count, index)) return;
    const bool is_struct = type.getAbstractType().getName() == "spirv.struct";
    for (int64_t member = 0; member < (is_struct ? index : 1); ++member) {
      const std::optional<uint64_t> size = SizeOf(MemberOf(type, member));
      if (!size) execution.Unsupported("through this type");
      pointer = Advance(pointer, is_struct ? 1 : index, size.value_or(0));
    }
    type = MemberOf(type, is_struct ? index : 0);
  }
  execution.SetResult(pointer);
}

const RegisterSemantics kSpirvMemory([](SemanticsTable& table) {
  // `run` gets the type behind the pointer that the op makes, or takes first.
  const auto add = [&](llvm::StringRef name, bool makes_pointer,
                       void (*run)(Execution&, mlir::Type)) {
    table.AddPrepared(name, [=](mlir::Operation* op) -> Semantics {
      const mlir::Type type = PointeeOf(
          (makes_pointer ? op->getResult(0) : op->getOperand(0)).getType());
      if (!type || !SizeOf(type)) return nullptr;
      return [=](Execution& execution) { run(execution, type); };
    });
  };
  add("spirv.Variable", true, Variable);
  add("spirv.mlir.addressof", true, AddressOfGlobal);
  add("spirv.Load", false, [](Execution& execution, mlir::Type type) {
    execution.SetResult(Read(execution.machine(), type, execution.operand(0)));
  });
  add("spirv.Store", false, [](Execution& execution, mlir::Type type) {
    Write(execution.machine(), type, execution.operand(0),
          execution.operand(1));
  });
  add("spirv.CopyMemory", false, [](Execution& execution, mlir::Type type) {
    Write(execution.machine(), type, execution.operand(0),
          Read(execution.machine(), type, execution.operand(1)));
  });
  table.Add("spirv.AccessChain", AccessChain);
  table.AddDeclaration("spirv.GlobalVariable");
});

}  // namespace
}  // namespace morph::interpreter::spirv
