// The DMA ops of `memref` and `affine`. A transfer is done at once, so waiting
// does nothing.

#include <cstdint>
#include <optional>

#include "llvm/ADT/ArrayRef.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/affine_expressions.h"
#include "source/interpreter/values/memref.h"

namespace morph::interpreter {
namespace {

struct TransferEnd {
  const MemRef& memref;
  Shape start;
};

// The stride applies to the side with the lower memory space.
template <typename Op>
void Transfer(Op op, Execution& execution, const TransferEnd& from,
              const TransferEnd& to) {
  Machine& machine = execution.machine();
  const auto get = [&](mlir::Value value) {
    return execution.GetIndex(value, UndefinedKind::kPoisonOperand);
  };
  const int64_t count = get(op.getNumElements());
  const int64_t chunk = op.isStrided() ? get(op.getNumElementsPerStride()) : 1;
  const uint64_t stride = op.isStrided() ? get(op.getStride()) : 1;
  if (count < 0 || chunk <= 0 || count % chunk != 0) {
    execution.Undefined(UndefinedKind::kInvalidOperand,
                        "a transfer of no whole number of chunks");
  }
  if (!from.memref.IsContiguous() || !to.memref.IsContiguous() ||
      from.memref.has_hidden_layout || to.memref.has_hidden_layout ||
      from.memref.element.type != to.memref.element.type ||
      from.memref.object == to.memref.object ||
      (op.isStrided() && op.getSrcMemorySpace() == op.getDstMemorySpace())) {
    execution.Unsupported("between these memrefs");
  }
  if (execution.stopped() || count == 0) return;
  const std::optional<int64_t> source =
      Locate(machine, from.memref, from.start);
  const std::optional<int64_t> target = Locate(machine, to.memref, to.start);
  if (!source || !target) return;
  const bool gathers = op.isDestMemorySpaceFaster();
  for (uint64_t dense = 0;
       dense < static_cast<uint64_t>(count) && machine.Charge(1); ++dense) {
    const uint64_t spread = (dense / chunk * stride) + (dense % chunk);
    StoreAt(machine, to.memref, *target + (gathers ? dense : spread),
            LoadAt(machine, from.memref, *source + (gathers ? spread : dense)));
  }
}

template <typename Op>
bool HasNumberedSpaces(Op op) {
  return llvm::all_of(
      mlir::ValueRange{op.getSrcMemRef(), op.getDstMemRef()},
      [](mlir::Value memref) {
        const mlir::Attribute space =
            llvm::cast<mlir::MemRefType>(memref.getType()).getMemorySpace();
        return !space || llvm::isa<mlir::IntegerAttr>(space);
      });
}

Semantics MemRefTransfer(mlir::memref::DmaStartOp op) {
  if (!HasNumberedSpaces(op)) return nullptr;
  return [op](Execution& execution) mutable {
    Transfer(op, execution,
             {execution.Get(op.getSrcMemRef()).memref(),
              execution.GetIndices(op.getSrcIndices())},
             {execution.Get(op.getDstMemRef()).memref(),
              execution.GetIndices(op.getDstIndices())});
  };
}

TransferEnd AffineEnd(Execution& execution, mlir::Value memref,
                      mlir::AffineMap map, mlir::ValueRange operands) {
  TransferEnd end = {execution.Get(memref).memref(), {}};
  const llvm::SmallVector<Value, 4> inputs = execution.GetAll(operands);
  for (const mlir::AffineExpr expression : map.getResults()) {
    const Value index = EvaluateAffine(execution.machine(), expression,
                                       map.getNumDims(), inputs);
    execution.machine().Observe(index, UndefinedKind::kPoisonAddress);
    end.start.push_back(index.signed_bits());
  }
  return end;
}

Semantics AffineTransfer(mlir::affine::AffineDmaStartOp op) {
  if (!HasNumberedSpaces(op)) return nullptr;
  return [op](Execution& execution) mutable {
    Transfer(op, execution,
             AffineEnd(execution, op.getSrcMemRef(), op.getSrcMap(),
                       op.getSrcIndices()),
             AffineEnd(execution, op.getDstMemRef(), op.getDstMap(),
                       op.getDstIndices()));
  };
}

const RegisterSemantics kDma([](SemanticsTable& table) {
  table.AddPrepared(MemRefTransfer);
  table.AddPrepared(AffineTransfer);
  table.AddDeclaration<mlir::memref::DmaWaitOp>();
  table.AddDeclaration<mlir::affine::AffineDmaWaitOp>();
});

}  // namespace
}  // namespace morph::interpreter
