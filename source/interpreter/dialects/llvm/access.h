// Checked access to memory through pointers. A function that fails has ended
// the run.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_ACCESS_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_ACCESS_H_

#include <cstdint>

#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/machine/memory.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter::llvm_dialect {

// Bytes that may be accessed, or nothing.
struct Place {
  explicit operator bool() const { return object != nullptr; }
  Place operator+(uint64_t bytes) const { return {object, offset + bytes}; }

  MemoryObject* object = nullptr;
  uint64_t offset = 0;
};

Place Reach(Machine& machine, const Value& pointer, uint64_t size,
            uint64_t alignment, Access access);

// Uninitialised bytes read as `undef`, and padding is written as such.
Value Read(Machine& machine, Place place, const TypeLayout& layout);
void Write(Machine& machine, Place place, const TypeLayout& layout,
           const Value& value);

// `Reach`, then `Read` or `Write`.
Value LoadValue(Machine& machine, const Value& pointer,
                const TypeLayout& layout, uint64_t alignment);
void StoreValue(Machine& machine, const Value& pointer,
                const TypeLayout& layout, uint64_t alignment,
                const Value& value);

// With a size of 0, these do nothing, whatever the pointers.
enum class Overlap : uint8_t { kAllowed, kOnlyExact };
void CopyBytes(Machine& machine, const Value& to, const Value& from,
               uint64_t size, Overlap overlap);
void SetBytes(Machine& machine, const Value& to, const Value& byte,
              uint64_t size);

// An integer that counts bytes or elements: unsigned, saturated, and observed.
uint64_t GetCount(Machine& machine, const Value& count);

// Whether `size` bytes at `pointer` are alive. Never ends the run.
bool IsDereferenceable(Machine& machine, const Value& pointer, uint64_t size);

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_ACCESS_H_
