#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "llvm/ADT/DenseMap.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace memref = mlir::memref;

template <typename Op, ObjectKind kKind>
void Allocation(Op op, Execution& execution) {
  const Shape sizes =
      execution.GetMixed(op.getType().getShape(), op.getDynamicSizes());
  const Shape symbols = execution.GetIndices(op.getSymbolOperands(),
                                             UndefinedKind::kPoisonOperand);
  execution.SetResult(AllocateMemRef(execution.machine(), kKind, op.getType(),
                                     sizes, symbols,
                                     op.getAlignment().value_or(0)));
}

void Deallocation(memref::DeallocOp /*op*/, Execution& execution) {
  execution.machine().memory().Free(*execution.operand(0).memref().object,
                                    ObjectKind::kHeap);
}

// Always moves the buffer, since a program must not rely on its staying.
void Reallocation(memref::ReallocOp op, Execution& execution) {
  Machine& machine = execution.machine();
  MemRef from = execution.operand(0).memref();
  const Value result =
      AllocateMemRef(machine, ObjectKind::kHeap, op.getType(),
                     execution.GetMixed(op.getType().getShape(),
                                        op->getOperands().drop_front()),
                     {}, op.getAlignment().value_or(0));
  if (execution.stopped()) return;
  MemRef to = result.memref();
  from.sizes[0] = to.sizes[0] = std::min(from.sizes[0], to.sizes[0]);
  CopyMemRef(machine, from, to);
  machine.memory().Free(*from.object, ObjectKind::kHeap);
  execution.SetResult(result);
}

void AllocaScope(memref::AllocaScopeOp op, Translator& translator) {
  translator.EmitRegion(op.getBodyRegion());
}

struct MemRefGlobals {
  llvm::DenseMap<mlir::Operation*, Value> buffers;
};

Value MakeGlobal(Machine& machine, memref::GlobalOp global) {
  // Nothing outside the module can define a private one.
  if (global.isExternal() && !global.isPrivate()) {
    machine.Unsupported("a memref.global without a definition");
    return {};
  }
  const mlir::MemRefType type = global.getType();
  Value buffer =
      AllocateMemRef(machine, ObjectKind::kGlobal, type, type.getShape(), {},
                     global.getAlignment().value_or(0));
  if (machine.stopped()) return {};
  if (!global.isExternal() && !global.isUninitialized()) {
    StoreAll(machine, buffer.memref(),
             MakeConstant(machine, *global.getInitialValue()));
  }
  buffer.memref().object->is_constant = global.getConstant();
  buffer.memref().object->origin = global;
  return buffer;
}

void GetGlobal(memref::GetGlobalOp op, Translator& translator) {
  auto global =
      translator.machine().symbols().lookupNearestSymbolFrom<memref::GlobalOp>(
          op, op.getNameAttr());
  if (!global) return translator.EmitUnsupported("of an unknown symbol");
  translator.EmitLazyConstant([global](Machine& machine) {
    Value& buffer = machine.State<MemRefGlobals>().buffers[global];
    if (buffer.is_poison()) buffer = MakeGlobal(machine, global);
    return buffer;
  });
}

const RegisterSemantics kMemRefAllocation([](SemanticsTable& table) {
  table.Add(Allocation<memref::AllocOp, ObjectKind::kHeap>);
  table.Add(Allocation<memref::AllocaOp, ObjectKind::kStack>);
  table.Add(Deallocation);
  table.Add(Reallocation);
  table.AddTranslated(AllocaScope);
  table.AddYield<memref::AllocaScopeReturnOp>();
  table.AddDeclaration<memref::GlobalOp>();
  table.AddTranslated(GetGlobal);
});

}  // namespace
}  // namespace morph::interpreter
