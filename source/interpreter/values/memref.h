// Memrefs, and checked access through them. A function that fails has ended
// the run; it then returns false, nothing or a value of `Kind::kNone`.

#ifndef SOURCE_INTERPRETER_VALUES_MEMREF_H_
#define SOURCE_INTERPRETER_VALUES_MEMREF_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "llvm/ADT/ArrayRef.h"
#include "mlir/IR/BuiltinTypes.h"
#include "source/interpreter/machine/memory.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// How the elements of a memref lie in memory.
struct ElementLayout {
  // A scalar takes a power of two of bytes. The scalars of a vector or complex
  // number follow each other without padding. Other types are kept as handles.
  static ElementLayout Of(const Machine& machine, mlir::Type type);

  mlir::Type type;
  uint64_t size = 1;
  // 0 for a handle.
  unsigned scalar_width = 0;
  unsigned scalar_size = 8;
  // Of a vector or complex number.
  std::optional<Shape> shape;
};

// A strided view of an object. The element at `indices` starts at the byte
// `base + (offset + indices . strides) * element.size`.
struct MemRef {
  ObjectRef object = nullptr;
  // Nonzero only after `memref.view`.
  uint64_t base = 0;
  int64_t offset = 0;
  Shape sizes;
  Shape strides;
  ElementLayout element;
  // The type's layout is not strided. Since a layout is one-to-one, row-major
  // `strides` stand in for it, but must not be shown to the program.
  bool has_hidden_layout = false;

  // `offset + indices . strides`, unchecked.
  int64_t Position(llvm::ArrayRef<int64_t> indices) const;
  uint64_t ByteOffset(int64_t position) const {
    return base + (static_cast<uint64_t>(position) * element.size);
  }
  // Whether the elements lie in row-major order without gaps.
  bool IsContiguous() const;
};

struct MemRefBox final : Box {
  explicit MemRefBox(MemRef view) : memref(std::move(view)) {}
  MemRef memref;
};

std::string Describe(const MemRef& memref);

// A new uninitialised buffer. `sizes` has an entry for every dimension, and
// `symbols` for every symbol of the layout. An `alignment` of 0 is the default.
Value AllocateMemRef(Machine& machine, ObjectKind kind, mlir::MemRefType type,
                     llvm::ArrayRef<int64_t> sizes,
                     llvm::ArrayRef<int64_t> symbols = {},
                     uint64_t alignment = 0);

// `view` as a value of `type`. It is undefined behaviour if a static size,
// stride or offset of `type` is false in a way that an access could show.
Value CastMemRef(Machine& machine, MemRef view, mlir::BaseMemRefType type);

// The position of `indices`, each of which must be within its dimension.
std::optional<int64_t> Locate(Machine& machine, const MemRef& memref,
                              llvm::ArrayRef<int64_t> indices);

// Whether the element at `position` is aligned wherever its object may lie.
bool IsAligned(const MemRef& memref, int64_t position, uint64_t alignment);
// The same for an op that relies on it. If it holds only by the habit of an
// allocator, the rest of the run is open.
bool RelyOnAlignment(Machine& machine, const MemRef& memref, int64_t position,
                     uint64_t alignment);

// Whether some byte belongs to an element of both.
bool Overlap(Machine& machine, const MemRef& first, const MemRef& second);

// One element, by indices.
Value Load(Machine& machine, const MemRef& memref,
           llvm::ArrayRef<int64_t> indices);
bool Store(Machine& machine, const MemRef& memref,
           llvm::ArrayRef<int64_t> indices, const Value& element);

// One element, by position. These check the object's bounds, not the view's.
Value LoadAt(Machine& machine, const MemRef& memref, int64_t position,
             Access access = Access::kRead);
bool StoreAt(Machine& machine, const MemRef& memref, int64_t position,
             const Value& element, Access access = Access::kWrite);

// All elements, as a tensor. The shapes must agree.
Value LoadAll(Machine& machine, const MemRef& memref);
bool StoreAll(Machine& machine, const MemRef& memref, const Value& tensor);

// Copies all elements, uninitialised ones too. The shapes must agree. Where the
// two overlap in part, what the target then holds is an open choice, and the
// run `may_be_undefined`.
bool CopyMemRef(Machine& machine, const MemRef& from, const MemRef& to);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_MEMREF_H_
