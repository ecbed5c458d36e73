#include "source/interpreter/dialects/llvm/pointers.h"

#include <cstdint>
#include <iterator>
#include <map>

#include "llvm/Support/MathExtras.h"

namespace morph::interpreter::llvm_dialect {

Value PointerTo(Machine& machine, const ObjectRef& object, unsigned width) {
  if (!object) return {};
  if (!llvm::isUIntN(width, object->address + object->size)) {
    machine.LimitReached("memory: the address space is too small");
  }
  return Value::Pointer(object->address, object->id);
}

MemoryObject* Resolve(Machine& machine, const Value& pointer) {
  return machine.memory().Resolve(Provenances::Of(machine).Decide(pointer));
}

Provenance Provenances::Add(const Wildcard& wildcard) {
  if (wildcards_.size() == kFirstWildcard / 2) {
    machine_->LimitReached("memory: too many pointers made from integers");
  }
  if (!machine_->Reserve(
          static_cast<int64_t>(2 * wildcards_.size() * sizeof(Wildcard)))) {
    return kNoProvenance;
  }
  wildcards_.push_back(wildcard);
  return kFirstWildcard + wildcards_.size() - 1;
}

const MemoryObject* Provenances::Candidate(const Value& pointer) const {
  const Memory& memory = machine_->memory();
  const Provenance provenance = Decided(pointer.provenance());
  if (!IsWildcard(provenance)) return memory.Find(provenance);
  const Wildcard& wildcard = wildcards_[provenance - kFirstWildcard];
  if (wildcard.parent != kNoProvenance) {
    const Provenance origin = Decided(wildcard.parent);
    return IsWildcard(origin) || origin == wildcard.confined_to
               ? memory.Find(wildcard.confined_to)
               : nullptr;
  }
  const auto above = exposed_.upper_bound(pointer.bits());
  if (above == exposed_.begin()) return nullptr;
  const Exposure& exposure = std::prev(above)->second;
  const MemoryObject* object = memory.Find(exposure.object);
  return object != nullptr && exposure.generation <= wildcard.generation &&
                 pointer.bits() - object->address <= object->size
             ? object
             : nullptr;
}

Value Provenances::Decide(const Value& pointer) {
  Provenance provenance = Decided(pointer.provenance());
  if (IsWildcard(provenance)) {
    const MemoryObject* object = Candidate(pointer);
    Wildcard& wildcard = wildcards_[provenance - kFirstWildcard];
    provenance = object == nullptr ? kNoProvenance : object->id;
    wildcard.object = provenance;
    if (object != nullptr && wildcard.parent != kNoProvenance) {
      wildcards_[wildcard.parent - kFirstWildcard].object = provenance;
    }
  }
  return Value::Pointer(pointer.bits(), provenance, pointer.flags());
}

Provenance Provenances::Confine(const Value& pointer,
                                const MemoryObject& object) {
  const Provenance provenance = Decided(pointer.provenance());
  if (!IsWildcard(provenance)) return provenance;
  const Wildcard wildcard = wildcards_[provenance - kFirstWildcard];
  if (wildcard.parent != kNoProvenance) return provenance;
  if (wildcard.child != kNoProvenance &&
      wildcards_[wildcard.child - kFirstWildcard].confined_to == object.id) {
    return wildcard.child;
  }
  const Provenance child = Add({.parent = provenance,
                                .confined_to = object.id,
                                .is_from_address = true});
  wildcards_[provenance - kFirstWildcard].child = child;
  return child;
}

void Provenances::Expose(Provenance provenance) {
  // Whatever a wildcard may become is exposed already.
  if (IsWildcard(provenance)) return;
  const Memory& memory = machine_->memory();
  const MemoryObject* object = memory.Find(provenance);
  if (object == nullptr || exposed_.contains(object->address)) return;
  if (exposed_.size() >= purge_at_) {
    std::erase_if(exposed_, [&](const auto& entry) {
      return memory.Find(entry.second.object) == nullptr;
    });
    purge_at_ = 64 + (2 * exposed_.size());
  }
  exposed_[object->address] = {.object = provenance,
                               .generation = ++generation_};
}

bool Provenances::DependsOnPlacement(const Value& pointer) const {
  const Provenance provenance = Decided(pointer.provenance());
  return IsWildcard(provenance)
             ? wildcards_[provenance - kFirstWildcard].is_from_address
             : provenance != kNoProvenance;
}

Value Provenances::ToInteger(const Value& pointer, unsigned width) {
  if (!pointer.is_poison()) Expose(pointer.provenance());
  Flags flags = pointer.flags() | (DependsOnPlacement(pointer) ? kAddress : 0);
  Memory& memory = machine_->memory();
  if (MemoryObject* object = memory.Find(pointer.provenance())) {
    flags |= memory.ExposeAddress(*object);
  }
  return ResizeInteger(Value::Bits(pointer.bits(), 64, flags), width,
                       Signedness::kUnsigned);
}

Value Provenances::FromInteger(const Value& integer, unsigned pointer_width) {
  const uint64_t address =
      integer.bits() & llvm::maskTrailingOnes<uint64_t>(pointer_width);
  const bool is_from_address = (integer.flags() & kAddress) != 0;
  // Arithmetic on an address, such as aligning it, gives another address. What
  // lies there does not depend on where the object was placed.
  const Flags flags = is_from_address
                          ? integer.flags() & ~(kAddress | kOpenChoice)
                          : integer.flags();
  if (generation_ == 0 || integer.is_poison()) {
    return Value::Pointer(address, kNoProvenance, integer.flags());
  }
  return Value::Pointer(
      address,
      Add({.generation = generation_, .is_from_address = is_from_address}),
      flags);
}

Value Provenances::Compare(IntegerPredicate predicate, const Value& lhs,
                           const Value& rhs, unsigned width) const {
  Value result =
      CompareIntegers(predicate, Value::Bits(lhs.bits(), width, lhs.flags()),
                      Value::Bits(rhs.bits(), width, rhs.flags()));
  if (Decided(lhs.provenance()) == Decided(rhs.provenance()) ||
      (!DependsOnPlacement(lhs) && !DependsOnPlacement(rhs))) {
    return result;
  }
  const MemoryObject* left = Candidate(lhs);
  const MemoryObject* right = Candidate(rhs);
  if (left != nullptr && left == right) return result;
  // Functions and block addresses have no size, yet addresses of their own.
  const auto is_inside = [](const Value& pointer, const MemoryObject* object) {
    return object != nullptr &&
           (pointer.bits() - object->address < object->accessible_size ||
            (object->kind >= ObjectKind::kFunction &&
             pointer.bits() == object->address));
  };
  const bool differ_anywhere = lhs.bits() == 0 || rhs.bits() == 0 ||
                               (is_inside(lhs, left) && is_inside(rhs, right));
  return predicate <= IntegerPredicate::kNe && differ_anywhere
             ? result
             : result.WithFlags(kOpenChoice);
}

}  // namespace morph::interpreter::llvm_dialect
