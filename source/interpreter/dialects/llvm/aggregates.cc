// Reading and replacing the members of aggregates and the lanes of vectors.

#include <cstddef>
#include <cstdint>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

// `immediate` holds the position of a member of the outermost level.
bool ExtractMemberPath(const Machine& /*machine*/,
                       const Instruction& instruction, Value* slots) {
  const llvm::ArrayRef<Value> members =
      slots[instruction.operands[0]].elements();
  if (instruction.immediate >= members.size()) return false;
  slots[instruction.result] = members[instruction.immediate];
  return true;
}

void TranslateExtractValue(LLVM::ExtractValueOp op, Translator& translator) {
  const TypeLayout* layout = LayoutOf(translator.machine(), op.getType());
  if (layout == nullptr) return translator.EmitUnsupported("of this type");
  const llvm::ArrayRef<int64_t> position = op.getPosition();
  Instruction& instruction =
      translator.EmitSemantics([layout, position](Execution& execution) {
        const Value* member = &execution.operand(0);
        for (const uint64_t index : position) {
          if (index >= member->elements().size()) {
            return execution.SetResult(PoisonOf(execution.machine(), *layout)
                                           .WithFlags(member->taints()));
          }
          member = &member->elements()[index];
        }
        execution.SetResult(*member);
      });
  if (position.size() != 1) return;
  instruction.handler = Fast<ExtractMemberPath>;
  instruction.immediate = position.front();
}

void TranslateInsertValue(LLVM::InsertValueOp op, Translator& translator) {
  const TypeLayout* layout = LayoutOf(translator.machine(), op.getType());
  if (layout == nullptr) return translator.EmitUnsupported("of this type");
  mlir::Value container = op.getContainer();
  // On bare slots: an aggregate may hold a vector that is poison as a whole.
  const Instruction& instruction = translator.EmitSemantics(
      [layout, container, position = op.getPosition()](Execution& execution) {
        Value result = execution.Take(container);
        Value* member = &result;
        const TypeLayout* level = layout;
        for (const uint64_t index : position) {
          if (member->kind() != Value::Kind::kElements) {
            *member = PoisonOf(execution.machine(), *level);
          }
          if (index >= member->elements().size()) return;
          member = &member->MutableElements()[index];
          level = &level->member(index);
        }
        *member = execution.operand(1);
        execution.SetResult(std::move(result));
      },
      translator.SlotsOf(op->getOperands()), translator.SlotOf(op));
  // A chain of insertions then fills one aggregate, and copies none.
  if (container.hasOneUse() && container.getParentBlock() == op->getBlock()) {
    static_cast<BoundSemantics*>(instruction.data)->last_uses = 1;
  }
}

// The lane that `index` names among `count`, or `count` if there is none.
size_t LaneIndex(const Value& index, size_t count) {
  return index.is_poison() ? count : index.ToInteger().getLimitedValue(count);
}

void ExtractLane(LLVM::ExtractElementOp /*op*/, Execution& execution) {
  const llvm::ArrayRef<Value> lanes = execution.operand(0).elements();
  const Value& index = execution.operand(1);
  const size_t lane = LaneIndex(index, lanes.size());
  execution.SetResult(
      (lane < lanes.size() ? lanes[lane] : lanes.front().WithFlags(kPoison))
          .WithFlags(Derived(index.flags())));
}

void InsertLane(LLVM::InsertElementOp op, Execution& execution) {
  const Value& index = execution.operand(2);
  Value result = execution.Take(op.getVector());
  const size_t lane = LaneIndex(index, result.elements().size());
  Flags flags = Derived(index.flags());
  if (lane < result.elements().size()) {
    result.MutableElements()[lane] = execution.operand(1);
  } else {
    flags |= kPoison;
  }
  execution.SetResult(result.WithFlags(flags));
}

void TranslateShuffle(LLVM::ShuffleVectorOp op, Translator& translator) {
  const TypeLayout* layout = LayoutOf(translator.machine(), op.getType());
  if (layout == nullptr || op.getMask().empty()) {
    return translator.EmitUnsupported("of this type");
  }
  translator.EmitSemantics([layout, mask = op.getMask()](Execution& execution) {
    const llvm::ArrayRef<Value> first = execution.operand(0).elements();
    const llvm::ArrayRef<Value> second = execution.operand(1).elements();
    size_t lane = 0;
    execution.SetResult(
        BuildValue(execution.machine(), *layout, [&](const TypeLayout& leaf) {
          // The mask of a scalable shuffle is a splat.
          const auto source = static_cast<size_t>(mask[lane++ % mask.size()]);
          if (source < first.size()) return first[source];
          return source - first.size() < second.size()
                     ? second[source - first.size()]
                     : PoisonOf(execution.machine(), leaf);
        }));
  });
}

const RegisterSemantics kLlvmAggregates([](SemanticsTable& table) {
  table.AddTranslated(TranslateExtractValue);
  table.AddTranslated(TranslateInsertValue);
  table.Add(ExtractLane);
  table.Add(InsertLane);
  table.AddTranslated(TranslateShuffle);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
