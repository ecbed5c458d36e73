// Sizes, alignments and offsets, by the module's data layout.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_TYPE_LAYOUT_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_TYPE_LAYOUT_H_

#include <cstdint>
#include <vector>

#include "mlir/IR/Types.h"
#include "source/interpreter/machine/machine.h"

namespace morph::interpreter::llvm_dialect {

struct TypeLayout {
  enum class Kind : uint8_t { kScalar, kPointer, kVector, kArray, kStruct };

  bool is_leaf() const { return kind <= Kind::kPointer; }
  // The layout of a vector's lanes, or this one.
  const TypeLayout& lane() const {
    return kind == Kind::kVector ? *members.front() : *this;
  }
  const TypeLayout& member(uint64_t index) const {
    return *members[kind == Kind::kStruct ? index : 0];
  }
  // In bytes. The lanes of a vector are packed, so they may share a byte.
  uint64_t offset(uint64_t index) const {
    if (kind == Kind::kStruct) return offsets[index];
    return index * (kind == Kind::kArray ? member(0).size : lane().store_size);
  }

  Kind kind = Kind::kScalar;
  // The bits of an integer, float or pointer.
  unsigned width = 0;
  // The low bits of a pointer that address arithmetic changes.
  unsigned index_width = 0;
  // The bytes that a store writes, and those between elements of an array.
  uint64_t store_size = 0;
  uint64_t size = 0;
  uint64_t alignment = 1;
  // The number of lanes, elements or members.
  uint64_t count = 0;
  // The number of `Value`s in a value of the type, itself included. Saturated.
  uint64_t value_count = 1;
  // One entry for a vector or array.
  std::vector<const TypeLayout*> members;
  std::vector<uint64_t> offsets;
};

// Null for a type without a size, such as a token, or one that is too large.
// The first call also sets the byte order of the machine's memory.
const TypeLayout* LayoutOf(Machine& machine, mlir::Type type);

// The layout of a pointer in the default address space. Null only if the
// module's data layout cannot be used.
const TypeLayout* PointerLayout(Machine& machine);

bool IsBigEndian(Machine& machine);

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_TYPE_LAYOUT_H_
