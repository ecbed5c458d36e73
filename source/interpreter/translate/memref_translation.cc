#include "source/interpreter/translate/memref_translation.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include "mlir/IR/BuiltinTypes.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/machine/handlers.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

// The operands are the memref, then the indices. `result` is the element's
// slot, `tag` its tag and `immediate` the mask of its width.

// A word whose every byte is 1.
template <typename Word>
constexpr Word kEachByte = static_cast<Word>(~Word{0}) / 0xff;

// The object of a plain access that is in bounds, or null.
template <typename Word, int kRank>
[[gnu::always_inline]] inline MemoryObject* FindElement(
    const Machine& machine, const Instruction& instruction, const Value* slots,
    uint64_t& offset) {
  const Value& view = slots[instruction.operands[0]];
  if (view.tag() != Value::Tag(Value::Kind::kMemRef) ||
      !machine.memory().allows_direct_access()) [[unlikely]] {
    return nullptr;
  }
  const MemRef& memref = static_cast<const MemRefBox*>(view.raw_box())->memref;
  uint64_t position = memref.offset;
  for (int dim = 0; dim < kRank; ++dim) {
    const Value& index = slots[instruction.operands[dim + 1]];
    if (index.flags() != 0 ||
        index.raw_bits() >= static_cast<uint64_t>(memref.sizes[dim]))
        [[unlikely]] {
      return nullptr;
    }
    position += index.raw_bits() * memref.strides[dim];
  }
  offset = memref.base + (position * sizeof(Word));
  MemoryObject* object = memref.object.get();
  // No object comes near 2^63 bytes, so a negative offset fails too.
  return (offset | (offset + sizeof(Word) - 1)) >> 63 == 0 &&
                 offset + sizeof(Word) <= object->accessible_size
             ? object
             : nullptr;
}

template <typename Word, int kRank>
bool LoadPath(const Machine& machine, const Instruction& instruction,
              Value* slots) {
  uint64_t offset = 0;
  const MemoryObject* object =
      FindElement<Word, kRank>(machine, instruction, slots, offset);
  if (object == nullptr) return false;
  Word states = 0;
  std::memcpy(&states, &object->states[offset], sizeof(Word));
  uint64_t tag = instruction.tag;
  if (states != 0) [[unlikely]] {
    if (states != static_cast<Word>(kEachByte<Word> * kInexact) ||
        !object->annotated.empty()) {
      return false;
    }
    tag |= kInexact;
  }
  Word bits = 0;
  std::memcpy(&bits, &object->bytes[offset], sizeof(Word));
  slots[instruction.result].SetRaw(bits & instruction.immediate, tag);
  return true;
}

template <typename Word, int kRank>
bool StorePath(const Machine& machine, const Instruction& instruction,
               Value* slots) {
  uint64_t offset = 0;
  MemoryObject* object =
      FindElement<Word, kRank>(machine, instruction, slots, offset);
  if (object == nullptr || object->is_constant) return false;
  const Value& element = slots[instruction.result];
  if (element.taints() != 0 &&
      (element.annotation() != 0 || !object->annotated.empty())) [[unlikely]] {
    return false;
  }
  const auto bits = static_cast<Word>(element.raw_bits());
  const auto states = static_cast<Word>(kEachByte<Word> * element.flags());
  std::memcpy(&object->bytes[offset], &bits, sizeof(Word));
  std::memcpy(&object->states[offset], &states, sizeof(Word));
  return true;
}

template <typename Word, int kRank>
Handler HandlerFor(Access access) {
  return access == Access::kRead ? Fast<LoadPath<Word, kRank>>
                                 : Fast<StorePath<Word, kRank>>;
}

template <typename Word>
Handler HandlerFor(Access access, size_t rank) {
  switch (rank) {
    case 0:
      return HandlerFor<Word, 0>(access);
    case 1:
      return HandlerFor<Word, 1>(access);
    case 2:
      return HandlerFor<Word, 2>(access);
    case 3:
      return HandlerFor<Word, 3>(access);
    default:
      return RunSemantics;
  }
}

void UseFastPath(Instruction& instruction, Access access, mlir::Type element,
                 size_t rank) {
  if (std::endian::native != std::endian::little || !IsUnboxedScalar(element))
    return;
  const unsigned width = ScalarWidth(element);
  instruction.tag = Value::BitsTag(width);
  instruction.immediate = llvm::maskTrailingOnes<uint64_t>(width);
  switch (llvm::divideCeil(width, 8)) {
    case 1:
      instruction.handler = HandlerFor<uint8_t>(access, rank);
      break;
    case 2:
      instruction.handler = HandlerFor<uint16_t>(access, rank);
      break;
    case 4:
      instruction.handler = HandlerFor<uint32_t>(access, rank);
      break;
    case 8:
      instruction.handler = HandlerFor<uint64_t>(access, rank);
      break;
    default:
      break;
  }
}

std::optional<int64_t> LocateOperands(Execution& execution, size_t rank) {
  Machine& machine = execution.machine();
  Shape indices;
  for (size_t index = 0; index <= rank; ++index) {
    const Value& operand = execution.operand(index);
    if (!machine.Observe(operand, UndefinedKind::kPoisonAddress))
      return std::nullopt;
    if (index > 0) indices.push_back(operand.signed_bits());
  }
  return Locate(machine, execution.operand(0).memref(), indices);
}

Slots AccessOperands(Translator& translator, mlir::Value memref,
                     llvm::ArrayRef<Slot> indices) {
  Slots operands = {translator.SlotOf(memref)};
  llvm::append_range(operands, indices);
  return operands;
}

}  // namespace

void EmitLoad(Translator& translator, mlir::Value memref,
              llvm::ArrayRef<Slot> indices) {
  const mlir::Value result = translator.op()->getResult(0);
  Instruction& instruction = translator.EmitSemantics(
      [rank = indices.size()](Execution& execution) {
        if (const std::optional<int64_t> position =
                LocateOperands(execution, rank)) {
          execution.SetResult(LoadAt(execution.machine(),
                                     execution.operand(0).memref(), *position));
        }
      },
      AccessOperands(translator, memref, indices), translator.SlotOf(result));
  UseFastPath(instruction, Access::kRead, result.getType(), indices.size());
}

void EmitStore(Translator& translator, mlir::Value memref,
               llvm::ArrayRef<Slot> indices, mlir::Value element) {
  Slots operands = AccessOperands(translator, memref, indices);
  operands.push_back(translator.SlotOf(element));
  Instruction& instruction = translator.EmitSemantics(
      [rank = indices.size()](Execution& execution) {
        if (const std::optional<int64_t> position =
                LocateOperands(execution, rank)) {
          StoreAt(execution.machine(), execution.operand(0).memref(), *position,
                  execution.operand(rank + 1));
        }
      },
      operands, {});
  instruction.result = operands.back();
  UseFastPath(instruction, Access::kWrite, element.getType(), indices.size());
}

}  // namespace morph::interpreter
