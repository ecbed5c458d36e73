// `alloca`, `load` and `store`.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/fast_path.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/promises.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

template <typename Op>
uint64_t AlignmentOf(Op op, const TypeLayout& layout) {
  const uint64_t stated = op.getAlignment().value_or(0);
  return stated != 0 ? stated : layout.alignment;
}

void TranslateAlloca(LLVM::AllocaOp op, Translator& translator) {
  const TypeLayout* element = LayoutOf(translator.machine(), op.getElemType());
  const TypeLayout* pointer = LayoutOf(translator.machine(), op.getType());
  if (element == nullptr || pointer == nullptr) {
    return translator.EmitUnsupported("of this type");
  }
  uint64_t alignment = AlignmentOf(op, *element);
  // Here the target may choose. MLIR's lowering of unranked memrefs keeps
  // descriptors in bytes, and relies on it.
  if (op.getAlignment().value_or(0) == 0 && op.getElemType().isInteger(8)) {
    alignment = pointer->alignment;
  }
  const bool starts_dead =
      llvm::any_of(op->getUsers(), llvm::IsaPred<LLVM::LifetimeStartOp>);
  translator.EmitSemantics([=](Execution& execution) {
    Machine& machine = execution.machine();
    const Value& count = execution.operand(0);
    bool overflows = false;
    const uint64_t size = llvm::SaturatingMultiply(GetCount(machine, count),
                                                   element->size, &overflows);
    if (overflows || count.ToInteger().getActiveBits() > 64) {
      execution.Undefined(UndefinedKind::kInvalidOperand,
                          "the size does not fit in 64 bits");
    }
    const ObjectRef object = machine.AllocateOnStack(size, alignment);
    if (object && starts_dead) machine.memory().SetAlive(*object, false);
    execution.SetResult(PointerTo(machine, object, pointer->width));
  });
}

// The fast paths take scalars and pointers that fill a `Word`. `immediate`
// holds the low bits that alignment clears, and `tag` the scalar's.

template <typename Word>
constexpr Word EveryByte(uint8_t byte) {
  return static_cast<Word>(0x0101010101010101U * byte);
}

template <typename Word>
Word WordAt(const uint8_t* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof(Word));
  return word;
}

template <typename Word>
Place PlainPlace(const Machine& machine, const Instruction& instruction,
                 const Value& pointer) {
  MemoryObject* object = static_cast<const PointerSite*>(instruction.data)
                             ->ObjectOf(machine, pointer);
  if (object == nullptr) return {};
  const uint64_t offset = pointer.raw_bits() - object->address;
  const bool is_fine = offset < object->accessible_size &&
                       sizeof(Word) <= object->accessible_size - offset &&
                       (pointer.raw_bits() & instruction.immediate) == 0 &&
                       machine.memory().allows_direct_access();
  return is_fine ? Place{.object = object, .offset = offset} : Place{};
}

template <typename Word>
bool LoadScalarPath(const Machine& machine, const Instruction& instruction,
                    Value* slots) {
  const Place place =
      PlainPlace<Word>(machine, instruction, slots[instruction.operands[0]]);
  if (!place) return false;
  const Word states = WordAt<Word>(&place.object->states[place.offset]);
  if (states != 0 && ((states & ~EveryByte<Word>(kInexact)) != 0 ||
                      !place.object->annotated.empty())) {
    return false;
  }
  slots[instruction.result].SetRaw(
      WordAt<Word>(&place.object->bytes[place.offset]),
      instruction.tag | (states != 0 ? kInexact : 0));
  return true;
}

template <typename Word>
bool StoreScalarPath(const Machine& machine, const Instruction& instruction,
                     Value* slots) {
  const Value& value = slots[instruction.operands[0]];
  const Place place =
      PlainPlace<Word>(machine, instruction, slots[instruction.operands[1]]);
  if (!place || place.object->is_constant ||
      (value.tag() & ~uint64_t{0xff}) != instruction.tag ||
      (value.taints() != 0 && !place.object->annotated.empty())) {
    return false;
  }
  const auto bits = static_cast<Word>(value.raw_bits());
  std::memcpy(&place.object->bytes[place.offset], &bits, sizeof(Word));
  std::memset(&place.object->states[place.offset], value.flags(), sizeof(Word));
  return true;
}

bool LoadPointerPath(const Machine& machine, const Instruction& instruction,
                     Value* slots) {
  const auto [object, offset] = PlainPlace<uint64_t>(
      machine, instruction, slots[instruction.operands[0]]);
  if (object == nullptr || WordAt<uint64_t>(&object->states[offset]) !=
                               EveryByte<uint64_t>(kPointerByte)) {
    return false;
  }
  const llvm::ArrayRef<Provenance> parts(&object->provenances[offset], 8);
  if (!llvm::all_equal(parts)) return false;
  slots[instruction.result] =
      Value::Pointer(WordAt<uint64_t>(&object->bytes[offset]), parts.front());
  return true;
}

template <typename Word>
Handler ScalarHandler(bool is_store) {
  return is_store ? Fast<StoreScalarPath<Word>> : Fast<LoadScalarPath<Word>>;
}

Handler AccessHandler(const TypeLayout& layout, bool is_store) {
  if (layout.kind == TypeLayout::Kind::kPointer) {
    return layout.width == 64 && !is_store ? Fast<LoadPointerPath> : nullptr;
  }
  switch (layout.width) {
    case 8:
      return ScalarHandler<uint8_t>(is_store);
    case 16:
      return ScalarHandler<uint16_t>(is_store);
    case 32:
      return ScalarHandler<uint32_t>(is_store);
    case 64:
      return ScalarHandler<uint64_t>(is_store);
    default:
      return nullptr;
  }
}

void SpeedUpAccess(Translator& translator, Instruction& instruction,
                   const TypeLayout& layout, uint64_t alignment) {
  const Handler handler =
      AccessHandler(layout, llvm::isa<LLVM::StoreOp>(translator.op()));
  if (handler == nullptr || !std::has_single_bit(alignment) ||
      std::endian::native != std::endian::little) {
    return;
  }
  AttachSite<PointerSite>(translator, instruction, handler);
  instruction.immediate = alignment - 1;
  instruction.tag = Value::BitsTag(layout.width);
}

void TranslateLoad(LLVM::LoadOp op, Translator& translator) {
  const TypeLayout* layout = LayoutOf(translator.machine(), op.getType());
  if (layout == nullptr) return translator.EmitUnsupported("of this type");
  const uint64_t alignment = AlignmentOf(op, *layout);
  Instruction& instruction =
      translator.EmitSemantics([layout, alignment](Execution& execution) {
        execution.SetResult(LoadValue(execution.machine(), execution.operand(0),
                                      *layout, alignment));
      });
  SpeedUpAccess(translator, instruction, *layout, alignment);
  EmitDereferenceableResult(translator);
}

void TranslateStore(LLVM::StoreOp op, Translator& translator) {
  const TypeLayout* layout =
      LayoutOf(translator.machine(), op.getValue().getType());
  if (layout == nullptr) return translator.EmitUnsupported("of this type");
  const uint64_t alignment = AlignmentOf(op, *layout);
  Instruction& instruction =
      translator.EmitSemantics([layout, alignment](Execution& execution) {
        StoreValue(execution.machine(), execution.operand(1), *layout,
                   alignment, execution.operand(0));
      });
  SpeedUpAccess(translator, instruction, *layout, alignment);
}

const RegisterSemantics kLlvmLoadsAndStores([](SemanticsTable& table) {
  table.AddTranslated(TranslateAlloca);
  table.AddTranslated(TranslateLoad);
  table.AddTranslated(TranslateStore);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
