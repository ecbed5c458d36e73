#include "source/interpreter/dialects/llvm/access.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/values.h"

namespace morph::interpreter::llvm_dialect {
namespace {

using Kind = TypeLayout::Kind;

constexpr uint64_t kBytesFilledPerStep = 64;

// Other dialects leave the alignment of their buffers to the lowering.
bool IsAligned(const MemoryObject& object, uint64_t offset,
               uint64_t alignment) {
  if ((object.address + offset) % alignment == 0) return true;
  return object.origin != nullptr &&
         object.origin->getName().getDialectNamespace() != "llvm" &&
         offset % alignment == 0;
}

bool HasPackedLanes(const TypeLayout& layout) {
  return layout.kind == Kind::kVector && layout.lane().width % 8 != 0;
}

// An integer made of a pointer's bytes exposes that pointer, and a pointer made
// of other bytes is as from `inttoptr`. So a copy through integers works.
Value ReadInitialized(Machine& machine, Place place, const TypeLayout& layout) {
  Memory& memory = machine.memory();
  Provenances& provenances = Provenances::Of(machine);
  MemoryObject& object = *place.object;
  if (layout.kind == Kind::kPointer) {
    const Value pointer = memory.ReadPointer(
        object, place.offset, layout.store_size, Uninitialized::kZero);
    if (pointer.provenance() != kNoProvenance) return pointer;
  }
  Value bits =
      memory.ReadBits(object, place.offset, layout.width, Uninitialized::kZero);
  for (uint64_t at = place.offset; at < place.offset + layout.store_size;
       ++at) {
    if ((object.states[at] & kPointerByte) == 0) continue;
    provenances.Expose(object.provenances[at]);
    bits = bits.WithFlags(kAddress);
  }
  if (layout.kind != Kind::kPointer) return bits;
  return bits.bits() == 0 ? Value::Pointer(0, kNoProvenance, bits.flags())
                          : provenances.FromInteger(bits, layout.width);
}

Value ReadLeaf(Machine& machine, Place place, const TypeLayout& layout) {
  const auto is_uninitialized = [](uint8_t state) {
    return (state & kUninitializedByte) != 0;
  };
  const uint64_t size = layout.store_size;
  const Options& options = machine.options();
  if (options.undef_is_zero || options.uninitialized == Uninitialized::kZero ||
      std::none_of(&place.object->states[place.offset],
                   &place.object->states[place.offset] + size,
                   is_uninitialized)) {
    return ReadInitialized(machine, place, layout);
  }
  // The bytes stay uninitialised, so the next read may see others.
  MemoryObject copy;
  copy.provenances.resize(size);
  for (uint64_t index = 0; index < size; ++index) {
    const uint64_t at = place.offset + index;
    const uint8_t state = place.object->states[at];
    const bool draws = is_uninitialized(state);
    copy.bytes.push_back(draws ? machine.RandomBits(8).getZExtValue()
                               : place.object->bytes[at]);
    copy.states.push_back(draws ? kOpenChoice : state);
    if ((state & kPointerByte) != 0) {
      copy.provenances[index] = place.object->provenances[at];
    }
  }
  return ReadInitialized(machine, {.object = &copy}, layout);
}

Value ReadPaid(Machine& machine, Place place, const TypeLayout& layout) {
  if (layout.is_leaf()) return ReadLeaf(machine, place, layout);
  std::vector<Value> parts;
  if (HasPackedLanes(layout)) {
    const TypeLayout byte = {.width = 8, .store_size = 1};
    for (uint64_t index = 0; index < layout.store_size; ++index) {
      parts.push_back(ReadLeaf(machine, place + index, byte));
    }
    return Value::Aggregate(
        Regroup(machine, parts, layout.lane().width, layout.count));
  }
  parts.resize(layout.count);
  for (auto [index, part] : llvm::enumerate(parts)) {
    part =
        ReadPaid(machine, place + layout.offset(index), layout.member(index));
    if (part.is_boxed() && !machine.Reserve(0)) break;
  }
  return Value::Aggregate(std::move(parts));
}

void WritePaid(Machine& machine, Place place, const TypeLayout& layout,
               const Value& value) {
  Memory& memory = machine.memory();
  if (value.kind() == Value::Kind::kNone) {
    Memory::Fill(*place.object, place.offset, layout.store_size, 0,
                 value.flags() | kPoison);
  } else if (layout.kind == Kind::kScalar) {
    memory.WriteBits(*place.object, place.offset, value);
  } else if (layout.kind == Kind::kPointer) {
    memory.WritePointer(*place.object, place.offset, layout.store_size, value);
  } else if (HasPackedLanes(layout)) {
    for (const Value& byte :
         Regroup(machine, value.elements(), 8, layout.store_size)) {
      memory.WriteBits(*place.object, place.offset++, byte);
    }
  } else {
    for (const auto [index, part] : llvm::enumerate(value.elements())) {
      WritePaid(machine, place + layout.offset(index), layout.member(index),
                part);
    }
  }
}

}  // namespace

Place Reach(Machine& machine, const Value& pointer, uint64_t size,
            uint64_t alignment, Access access) {
  MemoryObject* object = Resolve(machine, pointer);
  if (object == nullptr) return {};
  const uint64_t offset = pointer.bits() - object->address;
  if (access == Access::kRead && object->state == ObjectState::kOutOfScope &&
      offset <= object->size && size <= object->size - offset) {
    // Outside its lifetime, an `alloca` of a running function holds poison.
    Memory::Fill(*object, offset, size, 0, kPoison);
  } else if (!machine.memory().Check(*object, offset, size, access)) {
    return {};
  }
  if (alignment > 1 && !IsAligned(*object, offset, alignment)) {
    machine.Undefined(
        UndefinedKind::kMisalignedAccess,
        llvm::formatv("alignment {0} at offset {1} of {2}, aligned to {3}",
                      alignment, offset, Describe(*object), object->alignment));
    return {};
  }
  return {.object = object, .offset = offset};
}

Value Read(Machine& machine, Place place, const TypeLayout& layout) {
  return place && PayForValue(machine, layout)
             ? ReadPaid(machine, place, layout)
             : Value();
}

void Write(Machine& machine, Place place, const TypeLayout& layout,
           const Value& value) {
  if (!place || !PayForValue(machine, layout)) return;
  if (!Conforms(value, layout)) {
    machine.Unsupported("a store of a value of another type");
    return;
  }
  if (layout.kind >= Kind::kArray) {
    Memory::Fill(*place.object, place.offset, layout.store_size, 0,
                 kUninitializedByte);
    machine.Charge(
        static_cast<int64_t>(layout.store_size / kBytesFilledPerStep));
  }
  WritePaid(machine, place, layout, value);
}

Value LoadValue(Machine& machine, const Value& pointer,
                const TypeLayout& layout, uint64_t alignment) {
  return Read(
      machine,
      Reach(machine, pointer, layout.store_size, alignment, Access::kRead),
      layout);
}

void StoreValue(Machine& machine, const Value& pointer,
                const TypeLayout& layout, uint64_t alignment,
                const Value& value) {
  Write(machine,
        Reach(machine, pointer, layout.store_size, alignment, Access::kWrite),
        layout, value);
}

void CopyBytes(Machine& machine, const Value& to, const Value& from,
               uint64_t size, Overlap overlap) {
  if (size == 0) return;
  const Place source = Reach(machine, from, size, 1, Access::kRead);
  const Place target = Reach(machine, to, size, 1, Access::kWrite);
  if (!source || !target) return;
  const uint64_t distance = std::max(source.offset, target.offset) -
                            std::min(source.offset, target.offset);
  if (overlap == Overlap::kOnlyExact && source.object == target.object &&
      distance != 0 && distance < size) {
    machine.Undefined(UndefinedKind::kInvalidOperand,
                      "the source and the target of the copy overlap");
    return;
  }
  machine.memory().Copy(*target.object, target.offset, *source.object,
                        source.offset, size);
}

void SetBytes(Machine& machine, const Value& to, const Value& byte,
              uint64_t size) {
  if (size == 0) return;
  const Place target = Reach(machine, to, size, 1, Access::kWrite);
  if (target &&
      machine.Charge(static_cast<int64_t>(size / kBytesFilledPerStep))) {
    Memory::Fill(*target.object, target.offset, size, byte.bits(),
                 Derived(byte.flags()));
  }
}

uint64_t GetCount(Machine& machine, const Value& count) {
  return machine.Observe(count, UndefinedKind::kPoisonOperand)
             ? count.ToInteger().getLimitedValue()
             : 0;
}

bool IsDereferenceable(Machine& machine, const Value& pointer, uint64_t size) {
  if (pointer.is_poison()) return false;
  if (size == 0) return true;
  const MemoryObject* object = Provenances::Of(machine).Candidate(pointer);
  if (object == nullptr) return false;
  const uint64_t extent = object->accessible_size;
  const uint64_t offset = pointer.bits() - object->address;
  return offset <= extent && size <= extent - offset;
}

}  // namespace morph::interpreter::llvm_dialect
