#include "source/interpreter/machine/memory.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>

#include "llvm/ADT/APInt.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include "source/interpreter/machine/event_handler.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/machine/outcome.h"

namespace morph::interpreter {
namespace {

// What the bookkeeping of an object, or a handle, counts against the limit.
constexpr int64_t kObjectOverhead = 256;
constexpr uint64_t kBytesPerStep = 64;

const char* Name(ObjectKind kind) {
  switch (kind) {
    case ObjectKind::kGlobal:
      return "global";
    case ObjectKind::kStack:
      return "stack";
    case ObjectKind::kHeap:
      return "heap";
    case ObjectKind::kNew:
      return "new";
    case ObjectKind::kNewArray:
      return "new[]";
    case ObjectKind::kFunction:
      return "function";
    case ObjectKind::kBlockAddress:
      return "block address";
  }
  llvm_unreachable("unknown kind of object");
}

int64_t Footprint(const MemoryObject& object) {
  return kObjectOverhead +
         static_cast<int64_t>(object.size +
                              (object.provenances.size() * sizeof(Provenance)) +
                              object.annotated.getMemorySize());
}

}  // namespace

std::string Describe(const MemoryObject& object) {
  std::string text = llvm::formatv("the {0} object of {1} bytes",
                                   Name(object.kind), object.size);
  if (object.origin == nullptr) return text;
  // An imported global has no line.
  auto line = object.origin->getLoc()->findInstanceOf<mlir::FileLineColLoc>();
  if (auto name = object.origin->getAttrOfType<mlir::StringAttr>("sym_name");
      name && object.kind == ObjectKind::kGlobal &&
      (!line || line.getLine() == 0)) {
    return text + " from @" + name.str();
  }
  return text + " from " + FormatLocation(object.origin->getLoc());
}

ObjectRef Memory::Allocate(ObjectKind kind, uint64_t size, uint64_t alignment) {
  constexpr uint64_t kLargest = uint64_t{1} << 48;
  if (size > kLargest || alignment > kLargest || next_address_ >> 62 != 0 ||
      next_id_ >> 31 != 0) {
    machine_.LimitReached("memory: the address space is too small");
    return nullptr;
  }
  if (!machine_.Reserve(static_cast<int64_t>(size) + kObjectOverhead) ||
      !machine_.Charge(static_cast<int64_t>(size / kBytesPerStep))) {
    return nullptr;
  }
  auto object = llvm::makeIntrusiveRefCnt<MemoryObject>();
  object->id = next_id_ + (kind == ObjectKind::kStack ? 1 : 0);
  next_id_ += 2;
  object->kind = kind;
  object->alignment = llvm::PowerOf2Ceil(std::max<uint64_t>(alignment, 1));
  object->promised_alignment = object->alignment;
  object->address =
      llvm::alignTo(next_address_, 2 * object->alignment) + object->alignment;
  next_address_ = object->address + size + 1;
  object->size = size;
  object->accessible_size = size;
  object->origin = machine_.current_op();
  object->bytes.resize(size);
  object->states.resize(size, kUninitializedByte);
  bytes_used_ += Footprint(*object);
  objects_[object->id] = object;
  return object;
}

bool Memory::Free(MemoryObject& object, ObjectKind expected) {
  if (object.state == ObjectState::kFreed) {
    return machine_.Undefined(UndefinedKind::kDoubleFree, Describe(object));
  }
  if (object.kind != expected) {
    return machine_.Undefined(UndefinedKind::kInvalidFree, Describe(object));
  }
  Release(object);
  return true;
}

void Memory::Release(MemoryObject& object) {
  bytes_used_ -= Footprint(object);
  object.state = object.kind == ObjectKind::kStack ? ObjectState::kOutOfScope
                                                   : ObjectState::kFreed;
  object.accessible_size = 0;
  object.bytes = std::vector<uint8_t>();
  object.states = std::vector<uint8_t>();
  object.provenances = std::vector<Provenance>();
  object.annotated = llvm::DenseMap<uint64_t, Value>();
  if (object.is_exposed)
    first_reusing_id_ = std::min(first_reusing_id_, next_id_);
  objects_.erase(Provenance{object.id});
}

void Memory::OpenTensorBuffers() {
  for (const ObjectRef& object : tensor_buffers_) OpenContents(*object);
  tensor_buffers_.clear();
}

void Memory::OpenContents(MemoryObject& object) {
  for (uint8_t& state : object.states) state |= kOpenChoice;
  for (auto& [offset, scalar] : object.annotated) scalar = Value();
}

Flags Memory::ExposeAddress(MemoryObject& object) {
  object.is_exposed = true;
  // Buffers that are never written may be one and the same.
  const bool may_be_shared =
      object.state != ObjectState::kAlive || object.is_constant ||
      (object.kind != ObjectKind::kGlobal && object.id >= first_reusing_id_);
  return may_be_shared ? kAddress | kOpenChoice : kAddress;
}

void Memory::SetAlive(MemoryObject& object, bool alive) {
  object.state = alive ? ObjectState::kAlive : ObjectState::kOutOfScope;
  object.accessible_size = alive ? object.size : 0;
  if (alive &&
      machine_.Charge(static_cast<int64_t>(object.size / kBytesPerStep))) {
    Fill(object, 0, object.size, 0, kUninitializedByte);
  }
}

MemoryObject* Memory::Resolve(const Value& pointer) {
  if (!machine_.Observe(pointer, UndefinedKind::kPoisonAddress)) return nullptr;
  const Provenance id = pointer.provenance();
  if (MemoryObject* object = Find(id)) return object;
  if (id == kNoProvenance) {
    machine_.Undefined(UndefinedKind::kOutOfBounds,
                       "the pointer belongs to no object");
  } else {
    machine_.Undefined(id % 2 == 1 ? UndefinedKind::kUseAfterScope
                                   : UndefinedKind::kUseAfterFree);
  }
  return nullptr;
}

bool Memory::Check(const MemoryObject& object, uint64_t offset, uint64_t size,
                   Access access) {
  if (object.state != ObjectState::kAlive) {
    return machine_.Undefined(object.state == ObjectState::kFreed
                                  ? UndefinedKind::kUseAfterFree
                                  : UndefinedKind::kUseAfterScope,
                              Describe(object));
  }
  if (offset > object.size || size > object.size - offset) {
    return machine_.Undefined(
        UndefinedKind::kOutOfBounds,
        llvm::formatv("{0} bytes at offset {1} of {2}", size,
                      static_cast<int64_t>(offset), Describe(object)));
  }
  if (access != Access::kRead && object.is_constant) {
    if (!object.write_is_open_choice) {
      return machine_.Undefined(UndefinedKind::kWriteToConstant,
                                Describe(object));
    }
    machine_.TaintControl(kOpenChoice);
  }
  return !in_parallel_loop_ || size == 0 || CheckRaces(object, offset, access);
}

bool Memory::CheckRaces(const MemoryObject& object, uint64_t offset,
                        Access access) {
  // It is older than the loop, even if it was made and filled on its first use
  // there.
  const bool is_filled_global =
      object.kind == ObjectKind::kGlobal &&
      (object.states[offset] & kUninitializedByte) == 0;
  for (RaceDetector& detector : races_) {
    const uint64_t before = detector.bytes_used();
    const bool races =
        detector.Races(is_filled_global ? kNoProvenance : object.id,
                       object.address + offset, access);
    bytes_used_ += static_cast<int64_t>(detector.bytes_used() - before);
    if (!races) continue;
    // A compiler may share a buffer whose contents are undefined.
    const bool is_harmless =
        machine_.options().speculative &&
        (object.states[offset] & (kPoison | kUninitializedByte)) != 0;
    const bool goes_wrong = !is_harmless && (detector.race_is_undefined() ||
                                             machine_.ChoosesContrary());
    if (goes_wrong && machine_.options().speculative &&
        !detector.race_is_undefined()) {
      // Such a race only leaves the buffer's contents open, which is wrong only
      // if they are used.
      for (uint8_t& state : Find(object.id)->states) state |= kPoison;
    } else if (goes_wrong) {
      return machine_.Undefined(
          UndefinedKind::kDataRace,
          llvm::formatv("another iteration accesses offset {0} of {1}", offset,
                        Describe(object)));
    }
    machine_.TaintControl(kOpenChoice);
  }
  return machine_.Reserve(0);
}

void Memory::BeginParallelLoop(bool race_is_undefined) {
  if (EventHandler* events = machine_.options().events;
      events && races_.empty()) {
    events->OnUnorderedBegin();
  }
  races_.emplace_back(next_id_, race_is_undefined);
  in_parallel_loop_ = true;
}

void Memory::EndParallelLoop() {
  bytes_used_ -= static_cast<int64_t>(races_.back().bytes_used());
  races_.pop_back();
  in_parallel_loop_ = !races_.empty();
  if (in_parallel_loop_) return;
  atomic_kinds_.clear();
  if (EventHandler* events = machine_.options().events) {
    events->OnUnorderedEnd(Derived(machine_.control_taints()));
  }
}

bool Memory::MixesAtomicUpdates(const MemoryObject& object, uint64_t offset,
                                int kind) {
  constexpr int kMixed = -1;
  int& known =
      atomic_kinds_.try_emplace(object.address + offset, kind).first->second;
  if (known != kind) known = kMixed;
  return known == kMixed;
}

Value Memory::ReadBits(MemoryObject& object, uint64_t offset, unsigned width,
                       Uninitialized policy) {
  const unsigned size = llvm::divideCeil(width, 8);
  Flags flags = 0;
  llvm::SmallVector<uint64_t, 2> words(llvm::divideCeil(size, 8), 0);
  for (unsigned index = 0; index < size; ++index) {
    const uint64_t at = offset + (big_endian_ ? size - 1 - index : index);
    uint8_t& state = object.states[at];
    if ((state & kUninitializedByte) != 0) {
      if (policy == Uninitialized::kPoison) flags |= kPoison;
      if (policy != Uninitialized::kRandom) continue;
      object.bytes[at] = machine_.RandomBits(8).getZExtValue();
      state = kOpenChoice;
    }
    flags |= state & (kPoison | kTaints);
    if ((state & (kPointerByte | kHandleByte)) != 0) flags |= kOpenChoice;
    words[index / 8] |= uint64_t{object.bytes[at]} << (8 * (index % 8));
  }
  if (width > 64) return Value::Integer(llvm::APInt(width, words), flags);
  Value scalar = Value::Bits(words.empty() ? 0 : words[0], width, flags);
  if (scalar.taints() == 0) return scalar;
  Value stored = object.annotated.lookup(offset);
  return stored.bits() == scalar.bits() &&
                 stored.WithAnnotation(0).tag() == scalar.tag()
             ? stored
             : scalar;
}

void Memory::WriteBits(MemoryObject& object, uint64_t offset,
                       const Value& scalar) {
  const llvm::APInt bits = scalar.ToInteger();
  const unsigned size = llvm::divideCeil(scalar.width(), 8);
  for (unsigned index = 0; index < size; ++index) {
    const uint64_t at = offset + (big_endian_ ? size - 1 - index : index);
    object.bytes[at] = bits.getRawData()[index / 8] >> (8 * (index % 8));
    object.states[at] = scalar.flags();
  }
  if (scalar.taints() != 0) Annotate(object, offset, scalar);
}

void Memory::Annotate(MemoryObject& object, uint64_t offset,
                      const Value& scalar) {
  if (scalar.annotation() == 0) {
    object.annotated.erase(offset);
    return;
  }
  const int64_t before = Footprint(object);
  object.annotated[offset] = scalar;
  bytes_used_ += Footprint(object) - before;
  machine_.Reserve(0);
}

void Memory::CopyAnnotations(MemoryObject& to, uint64_t to_offset,
                             const MemoryObject& from, uint64_t from_offset,
                             uint64_t size) {
  if (from.annotated.empty() && to.annotated.empty()) return;
  // Reads all before it writes any, since the ranges may overlap.
  llvm::SmallVector<std::pair<uint64_t, Value>> copies;
  for (uint64_t index = 0; index < size; ++index) {
    const auto found = from.annotated.find(from_offset + index);
    if (found != from.annotated.end())
      copies.emplace_back(index, found->second);
  }
  for (uint64_t index = 0; index < size; ++index)
    to.annotated.erase(to_offset + index);
  for (const auto& [index, scalar] : copies)
    Annotate(to, to_offset + index, scalar);
}

Value Memory::ReadPointer(MemoryObject& object, uint64_t offset, unsigned size,
                          Uninitialized policy) {
  const Value address = ReadBits(object, offset, 8 * size, policy);
  Flags flags = address.flags() & kPoison;
  Provenance provenance =
      object.provenances.empty() ? kNoProvenance : object.provenances[offset];
  for (uint64_t at = offset; at < offset + size; ++at) {
    flags |= object.states[at] & kTaints;
    if ((object.states[at] & kPointerByte) == 0 ||
        object.provenances[at] != provenance) {
      provenance = kNoProvenance;
    }
  }
  return Value::Pointer(address.bits(), provenance, flags);
}

bool Memory::MakeRoomForProvenances(MemoryObject& object) {
  if (!object.provenances.empty()) return true;
  const auto bytes = static_cast<int64_t>(object.size * sizeof(Provenance));
  if (!machine_.Reserve(bytes)) return false;
  object.provenances.resize(object.size);
  bytes_used_ += bytes;
  return true;
}

void Memory::WritePointer(MemoryObject& object, uint64_t offset, unsigned size,
                          const Value& pointer) {
  WriteBits(
      object, offset,
      Value::Integer(llvm::APInt(64, pointer.bits()).zextOrTrunc(8 * size),
                     pointer.flags()));
  if (pointer.provenance() == kNoProvenance ||
      !MakeRoomForProvenances(object)) {
    return;
  }
  for (uint64_t at = offset; at < offset + size; ++at) {
    object.states[at] |= kPointerByte;
    object.provenances[at] = pointer.provenance();
  }
}

Value Memory::ReadHandle(MemoryObject& object, uint64_t offset) {
  for (uint64_t at = offset; at < offset + 8; ++at) {
    if (object.states[at] != kHandleByte) return {};
  }
  const uint64_t index =
      ReadBits(object, offset, 64, Uninitialized::kPoison).bits();
  return index < handles_.size() ? handles_[index] : Value();
}

void Memory::WriteHandle(MemoryObject& object, uint64_t offset,
                         const Value& value) {
  if (!machine_.Reserve(kObjectOverhead)) return;
  bytes_used_ += kObjectOverhead;
  WriteBits(object, offset, Value::Bits(handles_.size(), 64));
  std::fill_n(&object.states[offset], 8, kHandleByte);
  handles_.push_back(value);
}

void Memory::Copy(MemoryObject& to, uint64_t to_offset,
                  const MemoryObject& from, uint64_t from_offset,
                  uint64_t size) {
  if (size == 0 ||
      !machine_.Charge(static_cast<int64_t>(size / kBytesPerStep))) {
    return;
  }
  if (!from.provenances.empty()) {
    if (!MakeRoomForProvenances(to)) return;
    std::memmove(&to.provenances[to_offset], &from.provenances[from_offset],
                 size * sizeof(Provenance));
  }
  CopyAnnotations(to, to_offset, from, from_offset, size);
  std::memmove(&to.bytes[to_offset], &from.bytes[from_offset], size);
  std::memmove(&to.states[to_offset], &from.states[from_offset], size);
}

void Memory::Fill(MemoryObject& object, uint64_t offset, uint64_t size,
                  uint8_t byte, uint8_t state) {
  std::fill_n(object.bytes.data() + offset, size, byte);
  std::fill_n(object.states.data() + offset, size, state);
}

}  // namespace morph::interpreter
