// Constants, `undef`, and the ops that only pass bits on: `freeze` and
// `bitcast`.

#include <cstddef>
#include <vector>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

// Emits the op's result, `make(machine, layout)`, which never varies.
template <typename Make>
void EmitFixed(Translator& translator, Make make) {
  const mlir::Value result = translator.op()->getResult(0);
  const TypeLayout* layout = LayoutOf(translator.machine(), result.getType());
  if (layout == nullptr) return translator.EmitUnsupported("of this type");
  if (layout->is_leaf()) {
    translator.EmitConstant(translator.SlotOf(result),
                            make(translator.machine(), *layout));
    return;
  }
  translator.EmitLazyConstant(
      [=](Machine& machine) { return make(machine, *layout); });
}

void TranslateConstant(LLVM::ConstantOp op, Translator& translator) {
  EmitFixed(translator, [value = op.getValue()](Machine& machine,
                                                const TypeLayout& layout) {
    return ConstantOf(machine, layout, value);
  });
}

void TranslateZero(LLVM::ZeroOp /*op*/, Translator& translator) {
  EmitFixed(translator, ZeroOf);
}

void TranslatePoison(LLVM::PoisonOp /*op*/, Translator& translator) {
  EmitFixed(translator, PoisonOf);
}

// The translator repeats this before each use.
void TranslateUndef(LLVM::UndefOp op, Translator& translator) {
  const TypeLayout* layout = LayoutOf(translator.machine(), op.getType());
  if (layout == nullptr) return translator.EmitUnsupported("of this type");
  translator.EmitSemantics([layout](Execution& execution) {
    execution.SetResult(UndefOf(execution.machine(), *layout));
  });
}

Value Frozen(Machine& machine, const TypeLayout& layout, const Value& value) {
  if (value.is_poison()) {
    return UndefOf(machine, layout).WithFlags(value.taints());
  }
  Value result = value;
  for (auto [index, member] : llvm::enumerate(result.MutableElements())) {
    member = Frozen(machine, layout.member(index), member);
  }
  return result;
}

void TranslateFreeze(LLVM::FreezeOp op, Translator& translator) {
  const TypeLayout* layout = LayoutOf(translator.machine(), op.getType());
  if (layout == nullptr) return translator.EmitUnsupported("of this type");
  translator.EmitSemantics([layout](Execution& execution) {
    execution.SetResult(
        Frozen(execution.machine(), *layout, execution.operand(0)));
  });
}

uint64_t LaneCount(const TypeLayout& layout) {
  return layout.is_leaf() ? 1 : layout.count;
}

void TranslateBitcast(LLVM::BitcastOp op, Translator& translator) {
  const TypeLayout* from =
      LayoutOf(translator.machine(), op.getArg().getType());
  const TypeLayout* to = LayoutOf(translator.machine(), op.getType());
  if (from == nullptr || to == nullptr || !to->lane().is_leaf() ||
      from->lane().kind != to->lane().kind ||
      LaneCount(*from) * from->lane().width !=
          LaneCount(*to) * to->lane().width) {
    return translator.EmitUnsupported("between these types");
  }
  translator.EmitSemantics([to](Execution& execution) {
    const llvm::ArrayRef<Value> given = Lanes(execution.operand(0));
    std::vector<Value> lanes = to->lane().kind == TypeLayout::Kind::kPointer
                                   ? given.vec()
                                   : Regroup(execution.machine(), given,
                                             to->lane().width, LaneCount(*to));
    execution.machine().Charge(std::ssize(given) - 1);
    execution.SetResult(to->is_leaf() ? lanes.front()
                                      : Value::Aggregate(std::move(lanes)));
  });
}

const RegisterSemantics kLlvmConstants([](SemanticsTable& table) {
  table.AddTranslated(TranslateConstant);
  table.AddTranslated(TranslateZero);
  table.AddTranslated(TranslatePoison);
  table.AddTranslated(TranslateUndef);
  table.AddTranslated(TranslateFreeze);
  table.AddTranslated(TranslateBitcast);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
