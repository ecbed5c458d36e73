// Where a pointer may point: provenance, and its way through integers.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_POINTERS_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_POINTERS_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "source/interpreter/machine/machine.h"
#include "source/interpreter/machine/memory.h"
#include "source/interpreter/values/integer_ops.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter::llvm_dialect {

// A pointer to the start of `object`. Ends the run if the address does not fit
// in `width` bits. `object` is null only if the run has ended.
Value PointerTo(Machine& machine, const ObjectRef& object, unsigned width);

// `pointer` moved by `bytes`, unchecked.
inline Value Advance(const Value& pointer, uint64_t bytes) {
  return Value::Pointer(pointer.bits() + bytes, pointer.provenance(),
                        pointer.flags());
}

// The object that an access through `pointer` goes to; see `Memory::Resolve`.
MemoryObject* Resolve(Machine& machine, const Value& pointer);

// A pointer made from an integer has a *wildcard* for its provenance: it may
// take that of any object whose address had been exposed by then. The first
// access through it, or through a pointer derived from it, decides which.
class Provenances {
 public:
  static Provenances& Of(Machine& machine) {
    auto& provenances = machine.State<Provenances>();
    provenances.machine_ = &machine;
    return provenances;
  }

  // `provenance`, or what that wildcard has been decided to be.
  Provenance Decided(Provenance provenance) const {
    if (!IsWildcard(provenance)) return provenance;
    const Provenance object = wildcards_[provenance - kFirstWildcard].object;
    return object == kNoProvenance ? provenance : object;
  }
  // `pointer` with its wildcard decided, for an access. If no object fits, it
  // has no provenance.
  Value Decide(const Value& pointer);
  // The object that `pointer` belongs to, or could, if it is not released.
  const MemoryObject* Candidate(const Value& pointer) const;
  // The provenance of an `inbounds` offset from `pointer` within `object`,
  // which is its candidate.
  Provenance Confine(const Value& pointer, const MemoryObject& object);
  // Whether `pointer` names an object, be it a released one.
  bool NamesObject(const Value& pointer) const {
    const Provenance provenance = Decided(pointer.provenance());
    return provenance != kNoProvenance && !IsWildcard(provenance);
  }

  void Expose(Provenance provenance);
  Value ToInteger(const Value& pointer, unsigned width);
  Value FromInteger(const Value& integer, unsigned pointer_width);

  // An open choice where the answer depends on where objects happen to lie.
  Value Compare(IntegerPredicate predicate, const Value& lhs, const Value& rhs,
                unsigned width) const;

 private:
  static constexpr Provenance kFirstWildcard = Provenance{1} << 31;
  static bool IsWildcard(Provenance id) { return id >= kFirstWildcard; }

  struct Wildcard {
    // How many objects had been exposed when it was made.
    uint32_t generation = 0;
    Provenance object = kNoProvenance;
    // For one that `Confine` made: its origin, and the only object it may be.
    Provenance parent = kNoProvenance;
    Provenance confined_to = kNoProvenance;
    // The latest that `Confine` made from this one.
    Provenance child = kNoProvenance;
    bool is_from_address = false;
  };
  struct Exposure {
    Provenance object;
    uint32_t generation;
  };

  Provenance Add(const Wildcard& wildcard);
  bool DependsOnPlacement(const Value& pointer) const;

  Machine* machine_ = nullptr;
  std::vector<Wildcard> wildcards_;
  // By address.
  std::map<uint64_t, Exposure> exposed_;
  uint32_t generation_ = 0;
  size_t purge_at_ = 64;
};

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_POINTERS_H_
