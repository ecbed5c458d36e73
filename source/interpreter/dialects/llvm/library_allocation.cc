// `malloc` and its kin, and C++'s `new` and `delete`. No allocation fails:
// one that is too large ends the run at the memory limit.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>

#include "llvm/Support/MathExtras.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/library.h"
#include "source/interpreter/dialects/llvm/pointers.h"

namespace morph::interpreter::llvm_dialect {
namespace {

// That of `max_align_t`.
constexpr uint64_t kMallocAlignment = 16;

ObjectRef AllocateAligned(Machine& machine, ObjectKind kind, uint64_t size,
                          uint64_t alignment = kMallocAlignment) {
  if (std::has_single_bit(alignment)) {
    return machine.memory().Allocate(kind, size,
                                     std::max(alignment, kMallocAlignment));
  }
  machine.Undefined(UndefinedKind::kInvalidOperand,
                    "the alignment is no power of two");
  return nullptr;
}

// The live object that starts at `pointer`, which is to be released.
MemoryObject* ObjectToFree(Machine& machine, const Value& pointer) {
  Provenances& provenances = Provenances::Of(machine);
  const Value decided = provenances.Decide(pointer);
  MemoryObject* object = machine.memory().Find(decided.provenance());
  if (object == nullptr) {
    // The ids of stack objects are odd.
    const bool was_freed =
        provenances.NamesObject(decided) && decided.provenance() % 2 == 0;
    machine.Undefined(
        was_freed ? UndefinedKind::kDoubleFree : UndefinedKind::kInvalidFree,
        was_freed ? "" : "the pointer belongs to no live object");
    return nullptr;
  }
  if (pointer.bits() == object->address) return object;
  machine.Undefined(UndefinedKind::kInvalidFree,
                    "the pointer is not to the start of " + Describe(*object));
  return nullptr;
}

// `in` holds the size, and perhaps the alignment.
LibraryBody Allocator(ObjectKind kind) {
  return [kind](Execution& execution, llvm::ArrayRef<Value> in) {
    ReturnObject(
        execution,
        AllocateAligned(execution.machine(), kind, in[0].bits(),
                        in.size() > 1 ? in[1].bits() : kMallocAlignment));
  };
}

LibraryBody Releaser(ObjectKind kind, bool is_sized = false) {
  return [=](Execution& execution, llvm::ArrayRef<Value> in) {
    if (in[0].bits() == 0) return;
    const ObjectRef object = ObjectToFree(execution.machine(), in[0]);
    if (!object) return;
    if (is_sized && in[1].bits() != object->size) {
      execution.Undefined(UndefinedKind::kInvalidFree,
                          "the size is not that of " + Describe(*object));
    }
    execution.machine().memory().Free(*object, kind);
  };
}

void AlignedAlloc(Execution& execution, llvm::ArrayRef<Value> in) {
  ReturnObject(execution,
               AllocateAligned(execution.machine(), ObjectKind::kHeap,
                               in[1].bits(), in[0].bits()));
}

void Calloc(Execution& execution, llvm::ArrayRef<Value> in) {
  bool overflows = false;
  const uint64_t size =
      llvm::SaturatingMultiply(in[0].bits(), in[1].bits(), &overflows);
  if (overflows) return execution.SetResult(Value::Pointer(0, kNoProvenance));
  const ObjectRef object =
      AllocateAligned(execution.machine(), ObjectKind::kHeap, size);
  if (object) Memory::Fill(*object, 0, size, 0, 0);
  ReturnObject(execution, object);
}

// It always moves, so that a stale pointer is caught.
void Realloc(Execution& execution, llvm::ArrayRef<Value> in) {
  Machine& machine = execution.machine();
  const ObjectRef old =
      in[0].bits() == 0 ? nullptr : ObjectToFree(machine, in[0]);
  const ObjectRef object =
      AllocateAligned(machine, ObjectKind::kHeap, in[1].bits());
  if (object && old) {
    machine.memory().Copy(*object, 0, *old, 0,
                          std::min(object->size, old->size));
    machine.memory().Free(*old, ObjectKind::kHeap);
  }
  ReturnObject(execution, object);
}

// The mangled names, where `size_t` is `unsigned long` or `unsigned`.
void AddOperators(SemanticsTable& table, ObjectKind kind,
                  const std::string& allocate, const std::string& release) {
  constexpr const char* kAligned = "St11align_val_t";
  AddLibraryFunction(table, release, "p", Releaser(kind));
  AddLibraryFunction(table, release + kAligned, "pi", Releaser(kind));
  for (const char* size : {"m", "j"}) {
    AddLibraryFunction(table, allocate + size, "i", Allocator(kind));
    AddLibraryFunction(table, allocate + size + kAligned, "ii",
                       Allocator(kind));
    AddLibraryFunction(table, release + size, "pi", Releaser(kind, true));
    AddLibraryFunction(table, release + size + kAligned, "pii",
                       Releaser(kind, true));
  }
}

const RegisterSemantics kLibraryAllocation([](SemanticsTable& table) {
  using enum ObjectKind;
  AddLibraryFunction(table, "malloc", "i", Allocator(kHeap));
  AddLibraryFunction(table, "aligned_alloc", "ii", AlignedAlloc);
  AddLibraryFunction(table, "calloc", "ii", Calloc);
  AddLibraryFunction(table, "realloc", "pi", Realloc);
  AddLibraryFunction(table, "free", "p", Releaser(kHeap));
  // What `finalize-memref-to-llvm{use-generic-functions}` calls.
  AddLibraryFunction(table, "_mlir_memref_to_llvm_alloc", "i",
                     Allocator(kHeap));
  AddLibraryFunction(table, "_mlir_memref_to_llvm_aligned_alloc", "ii",
                     AlignedAlloc);
  AddLibraryFunction(table, "_mlir_memref_to_llvm_free", "p", Releaser(kHeap));
  AddOperators(table, kNew, "_Znw", "_ZdlPv");
  AddOperators(table, kNewArray, "_Zna", "_ZdaPv");
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
