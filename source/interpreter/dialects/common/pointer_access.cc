#include "source/interpreter/dialects/common/pointer_access.h"

#include "llvm/Support/CheckedArithmetic.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {

namespace {

constexpr uint64_t kAlignment = 16;
constexpr unsigned kPointerSize = 8;

Value AddressOf(const ObjectRef& object) {
  return object ? Value::Pointer(object->address, object->id) : Value();
}

// Null unless a scalar of `width` at `pointer` may be accessed.
MemoryObject* Reach(Machine& machine, const Value& pointer, unsigned width,
                    Access access) {
  if (!machine.Observe(pointer, UndefinedKind::kPoisonAddress)) return nullptr;
  MemoryObject* object = machine.memory().Resolve(pointer);
  return object && machine.memory().Check(*object,
                                          pointer.bits() - object->address,
                                          StorageSize(width), access)
             ? object
             : nullptr;
}

bool IsPlain(mlir::MemRefType type, unsigned width) {
  return width != 0 && type.getLayout().isIdentity() &&
         type.getElementType().isIntOrIndexOrFloat() &&
         ScalarWidth(type) == width;
}

struct PointerGlobals : llvm::DenseMap<mlir::Operation*, Value> {};

}  // namespace

uint64_t StorageSize(unsigned width) {
  return width == 0 ? kPointerSize
                    : llvm::PowerOf2Ceil(llvm::divideCeil(width, 8));
}

Value NewLocal(Machine& machine, uint64_t size) {
  return AddressOf(machine.AllocateOnStack(size, kAlignment));
}

Value GlobalOf(Machine& machine, mlir::Operation* op, uint64_t size,
               llvm::function_ref<void(const Value&)> initialize) {
  const auto [entry, is_new] = machine.State<PointerGlobals>().try_emplace(op);
  if (!is_new) return entry->second;
  Value address = entry->second = AddressOf(
      machine.memory().Allocate(ObjectKind::kGlobal, size, kAlignment));
  if (!machine.stopped()) initialize(address);
  return address;
}

Value Advance(const Value& pointer, int64_t count, uint64_t size) {
  if (pointer.kind() != Value::Kind::kPointer) return {};
  // An address that wraps around must not come back into its object.
  const std::optional<int64_t> bytes = llvm::checkedMul<int64_t>(count, size);
  return Value::Pointer(pointer.bits() + bytes.value_or(0),
                        pointer.provenance(),
                        pointer.flags() | (bytes ? 0 : kPoison));
}

Value LoadScalar(Machine& machine, const Value& pointer, unsigned width) {
  MemoryObject* object = Reach(machine, pointer, width, Access::kRead);
  if (!object) return {};
  const uint64_t offset = pointer.bits() - object->address;
  const Uninitialized policy = machine.options().uninitialized;
  return width == 0 ? machine.memory().ReadPointer(*object, offset,
                                                   kPointerSize, policy)
                    : machine.memory().ReadBits(*object, offset, width, policy);
}

void StoreScalar(Machine& machine, const Value& pointer, unsigned width,
                 const Value& scalar) {
  MemoryObject* object = Reach(machine, pointer, width, Access::kWrite);
  if (!object) return;
  const uint64_t offset = pointer.bits() - object->address;
  if (width == 0 && scalar.kind() == Value::Kind::kPointer) {
    machine.memory().WritePointer(*object, offset, kPointerSize, scalar);
  } else if (scalar.is_scalar() && scalar.width() == width) {
    machine.memory().WriteBits(*object, offset, scalar);
  } else {
    Memory::Fill(*object, offset, StorageSize(width), 0, kPoison);
  }
}

Semantics MemRefToPointer(mlir::MemRefType type, unsigned width) {
  if (!IsPlain(type, width)) return nullptr;
  return [](Execution& execution) {
    const MemRef& memref = execution.operand(0).memref();
    execution.SetResult(
        Advance(AddressOf(memref.object), memref.ByteOffset(memref.offset)));
  };
}

Semantics PointerToMemRef(mlir::MemRefType type, unsigned width) {
  if (!IsPlain(type, width) || !type.hasStaticShape()) return nullptr;
  return [type](Execution& execution) {
    Machine& machine = execution.machine();
    const Value& pointer = execution.operand(0);
    MemoryObject* object = pointer.is_poison()
                               ? nullptr
                               : machine.memory().Find(pointer.provenance());
    if (!object) return execution.SetResult(Value());
    execution.SetResult(Value::Of(
        {.object = object,
         .base = pointer.bits() - object->address,
         .sizes = Shape(type.getShape()),
         .strides = RowMajorStrides(type.getShape()),
         .element = ElementLayout::Of(machine, type.getElementType())}));
  };
}

}  // namespace morph::interpreter
