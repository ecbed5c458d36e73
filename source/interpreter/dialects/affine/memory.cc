#include <cstddef>
#include <cstdint>
#include <optional>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "source/interpreter/dialects/affine/maps.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/memref_translation.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace affine = mlir::affine;

template <typename Op>
Slots EmitSubscripts(Op op, Translator& translator) {
  return EmitAffineMap(translator, op.getAffineMap(), op.getMapOperands());
}

void AffineLoad(affine::AffineLoadOp op, Translator& translator) {
  EmitLoad(translator, op.getMemRef(), EmitSubscripts(op, translator));
}

void AffineStore(affine::AffineStoreOp op, Translator& translator) {
  EmitStore(translator, op.getMemRef(), EmitSubscripts(op, translator),
            op.getValueToStore());
}

// The part of `memref` that a vector of `shape` covers from `start`.
std::optional<MemRef> VectorSlice(Machine& machine, const MemRef& memref,
                                  llvm::ArrayRef<int64_t> start,
                                  llvm::ArrayRef<int64_t> shape) {
  Shape sizes(start.size() - shape.size(), 1);
  llvm::append_range(sizes, shape);
  if (!machine.CheckSlice(memref.sizes, start, sizes, Shape(sizes.size(), 1))) {
    return std::nullopt;
  }
  MemRef slice = memref;
  slice.offset = memref.Position(start);
  slice.sizes.assign(shape);
  slice.strides.assign(llvm::ArrayRef(memref.strides).take_back(shape.size()));
  return slice;
}

// Emits `access` on the slice that `op` names.
template <typename Op>
void EmitVectorAccess(Op op, Translator& translator,
                      void (*access)(Execution&, const MemRef&, Op)) {
  if (op.getVectorType().getRank() > op.getMemRefType().getRank()) {
    return translator.EmitUnsupported(
        "of a vector of higher rank than the memref");
  }
  translator.EmitSemantics(
      [op, access](Execution& execution) mutable {
        Machine& machine = execution.machine();
        Shape start;
        for (size_t dim = 0; dim < execution.operand_count(); ++dim) {
          machine.Observe(execution.operand(dim),
                          UndefinedKind::kPoisonAddress);
          start.push_back(execution.operand(dim).signed_bits());
        }
        const Value& view = execution.Get(op.getMemRef());
        if (!machine.Observe(view, UndefinedKind::kPoisonAddress)) return;
        if (const std::optional<MemRef> slice =
                VectorSlice(machine, view.memref(), start,
                            VectorShape(machine, op.getVectorType()))) {
          access(execution, *slice, op);
        }
      },
      EmitSubscripts(op, translator), translator.SlotsOf(op->getResults()));
}

void AffineVectorLoad(affine::AffineVectorLoadOp op, Translator& translator) {
  EmitVectorAccess<affine::AffineVectorLoadOp>(
      op, translator,
      [](Execution& execution, const MemRef& slice,
         affine::AffineVectorLoadOp) {
        execution.SetResult(LoadAll(execution.machine(), slice));
      });
}

void AffineVectorStore(affine::AffineVectorStoreOp op, Translator& translator) {
  EmitVectorAccess<affine::AffineVectorStoreOp>(
      op, translator,
      [](Execution& execution, const MemRef& slice,
         affine::AffineVectorStoreOp store) {
        StoreAll(execution.machine(), slice,
                 execution.Get(store.getValueToStore()));
      });
}

const RegisterSemantics kAffineMemory([](SemanticsTable& table) {
  table.AddTranslated(AffineLoad);
  table.AddTranslated(AffineStore);
  table.AddTranslated(AffineVectorLoad);
  table.AddTranslated(AffineVectorStore);
  // A hint, which may name any address.
  table.AddTranslated<affine::AffinePrefetchOp>(
      [](affine::AffinePrefetchOp, Translator&) {});
});

}  // namespace
}  // namespace morph::interpreter
