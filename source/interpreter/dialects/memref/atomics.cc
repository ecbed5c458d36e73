#include <cstdint>
#include <optional>

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "source/interpreter/dialects/common/atomic_kinds.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/memref.h"

namespace morph::interpreter {
namespace {

// Replaces an element by `update` of it. The result is the old element, which
// within a parallel loop depends on the order of the iterations.
// Updates of different `kind`s do not commute.
template <typename Op>
void UpdateAtomically(
    Op op, Execution& execution, int kind,
    llvm::function_ref<Value(const Value&, bool in_any_order)> update) {
  Machine& machine = execution.machine();
  const MemRef& memref = execution.Get(op.getMemref()).memref();
  const std::optional<int64_t> position =
      Locate(machine, memref, execution.GetIndices(op.getIndices()));
  if (!position) return;
  const bool in_any_order = machine.memory().in_parallel_loop();
  const Value old = LoadAt(machine, memref, *position, Access::kAtomicUpdate);
  if (execution.stopped()) return;
  const bool is_mixed =
      in_any_order && machine.memory().MixesAtomicUpdates(
                          *memref.object, memref.ByteOffset(*position), kind);
  StoreAt(machine, memref, *position,
          update(old, in_any_order).WithFlags(is_mixed ? kOpenChoice : 0),
          Access::kAtomicUpdate);
  execution.SetResult(old.WithFlags(in_any_order ? kOpenChoice : 0));
}

Semantics AtomicUpdate(mlir::memref::AtomicRMWOp op) {
  if (!Combines(op.getKind(), op.getType())) return nullptr;
  return [op](Execution& execution) mutable {
    UpdateAtomically(op, execution, static_cast<int>(op.getKind()),
                     [&](const Value& old, bool in_any_order) {
                       return Combine(
                           execution.machine(), op.getKind(), op.getType(), old,
                           execution.Get(op.getValue()), in_any_order);
                     });
  };
}

void GenericAtomicUpdate(mlir::memref::GenericAtomicRMWOp op,
                         Execution& execution) {
  constexpr int kAnyOtherKind =
      mlir::arith::getMaxEnumValForAtomicRMWKind() + 1;
  UpdateAtomically(
      op, execution, kAnyOtherKind, [&](const Value& old, bool in_any_order) {
        llvm::SmallVector<Value, 1> yielded;
        if (!execution.RunRegion(op.getAtomicBody(), old, yielded))
          return Value();
        return yielded.front().WithFlags(in_any_order ? kOpenChoice : 0);
      });
}

const RegisterSemantics kMemRefAtomics([](SemanticsTable& table) {
  table.AddPrepared(AtomicUpdate);
  table.Add(GenericAtomicUpdate);
  table.AddYield<mlir::memref::AtomicYieldOp>();
});

}  // namespace
}  // namespace morph::interpreter
