#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/memref_translation.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/memref.h"

namespace morph::interpreter {
namespace {

namespace memref = mlir::memref;

template <typename Op>
void EmitAlignmentCheck(Op op, Translator& translator) {
  if (!op.getAlignment()) return;
  translator.EmitSemantics(
      [op](Execution& execution) mutable {
        const Value& view = execution.Get(op.getMemRef());
        const int64_t position =
            view.memref().Position(execution.GetIndices(op.getIndices()));
        if (!view.is_poison() &&
            !RelyOnAlignment(execution.machine(), view.memref(), position,
                             *op.getAlignment())) {
          execution.Undefined(UndefinedKind::kMisalignedAccess,
                              Describe(view.memref()));
        }
      },
      {}, {});
}

void ElementLoad(memref::LoadOp op, Translator& translator) {
  EmitAlignmentCheck(op, translator);
  EmitLoad(translator, op.getMemRef(), translator.SlotsOf(op.getIndices()));
}

void ElementStore(memref::StoreOp op, Translator& translator) {
  EmitAlignmentCheck(op, translator);
  EmitStore(translator, op.getMemRef(), translator.SlotsOf(op.getIndices()),
            op.getValue());
}

void BufferCopy(memref::CopyOp /*op*/, Execution& execution) {
  CopyMemRef(execution.machine(), execution.operand(0).memref(),
             execution.operand(1).memref());
}

const RegisterSemantics kMemRefAccess([](SemanticsTable& table) {
  table.AddTranslated(ElementLoad);
  table.AddTranslated(ElementStore);
  table.Add(BufferCopy);
  // A hint, which may name any address.
  table.AddTranslated<memref::PrefetchOp>(
      [](memref::PrefetchOp, Translator&) {});
});

}  // namespace
}  // namespace morph::interpreter
