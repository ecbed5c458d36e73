#include "source/interpreter/dialects/llvm/descriptors.h"

#include <cstdint>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "source/interpreter/dialects/llvm/access.h"
#include "source/interpreter/dialects/llvm/pointers.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/values/memref.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

// The members of a ranked descriptor. One of rank 0 ends with the offset.
enum Field : uint8_t { kAllocated, kAligned, kOffset, kSizes, kStrides };

constexpr int64_t kHighestRank = 1024;

LLVM::LLVMStructType RankedDescriptor(mlir::Type pointer, int64_t rank) {
  const mlir::Type index = mlir::IntegerType::get(pointer.getContext(), 64);
  llvm::SmallVector<mlir::Type> fields = {pointer, pointer, index};
  if (rank > 0) fields.append(2, LLVM::LLVMArrayType::get(index, rank));
  return LLVM::LLVMStructType::getLiteral(pointer.getContext(), fields);
}

const TypeLayout& DescriptorLayout(Machine& machine, int64_t rank) {
  return *LayoutOf(
      machine,
      RankedDescriptor(
          LLVM::LLVMPointerType::get(machine.module().getContext()), rank));
}

// A lowered vector pads its rows, and packs lanes that are no whole bytes.
bool LiesAlike(Machine& machine, mlir::Type element) {
  const ElementLayout before = ElementLayout::Of(machine, element);
  if (before.scalar_width == 0) return false;
  auto vector = llvm::dyn_cast<mlir::VectorType>(element);
  if (vector && before.scalar_width != 8 * before.scalar_size) return false;
  if (auto complex = llvm::dyn_cast<mlir::ComplexType>(element)) {
    element = complex.getElementType();
  }
  const int64_t lanes =
      vector && vector.getRank() > 0 ? before.shape->back() : 1;
  const TypeLayout* row = LayoutOf(
      machine,
      vector ? mlir::VectorType::get(lanes, vector.getElementType()) : element);
  return row != nullptr && row->size == lanes * before.scalar_size;
}

Value IndexArray(llvm::ArrayRef<int64_t> numbers) {
  std::vector<Value> members;
  for (const int64_t number : numbers) members.push_back(Value::Index(number));
  return Value::Aggregate(std::move(members));
}

Value RankedToDescriptor(const MemRef& memref) {
  const Value start = Value::Pointer(memref.object->address, memref.object->id);
  std::vector<Value> fields = {start, Advance(start, memref.base),
                               Value::Index(memref.offset)};
  if (!memref.sizes.empty()) {
    fields.push_back(IndexArray(memref.sizes));
    fields.push_back(IndexArray(memref.strides));
  }
  return Value::Aggregate(std::move(fields));
}

// The buffer of `pointer`. If it is gone, one that refuses every access.
ObjectRef BufferOf(Machine& machine, const Value& pointer) {
  const Value decided = Provenances::Of(machine).Decide(pointer);
  if (MemoryObject* object = machine.memory().Find(decided.provenance())) {
    return object;
  }
  auto gone = llvm::makeIntrusiveRefCnt<MemoryObject>();
  gone->address = pointer.bits();
  gone->id = decided.provenance();
  if (gone->id != kNoProvenance) gone->state = ObjectState::kFreed;
  return gone;
}

// What `type` states statically, lowered code never reads from the descriptor.
Value RankedFromDescriptor(Machine& machine, mlir::MemRefType type,
                           const Value& descriptor) {
  const llvm::ArrayRef<Value> fields = descriptor.elements();
  if (fields.empty()) return {};
  MemRef memref = {
      .sizes = Shape(type.getShape()),
      .element = ElementLayout::Of(machine, type.getElementType())};
  (void)type.getStridesAndOffset(memref.strides, memref.offset);
  Flags flags = fields[kAligned].flags();
  const auto read = [&](int64_t& number, const Value& field) {
    if (mlir::ShapedType::isStatic(number)) return;
    number = field.signed_bits();
    flags |= Derived(field.flags());
  };
  read(memref.offset, fields[kOffset]);
  for (const Field list : {kSizes, kStrides}) {
    for (auto [dim, number] :
         llvm::enumerate(list == kSizes ? memref.sizes : memref.strides)) {
      const llvm::ArrayRef<Value> entries = Lanes(fields[list]);
      read(number, entries[dim % entries.size()]);
    }
  }
  if ((flags & kPoison) != 0) return Value().WithFlags(flags);
  machine.TaintControl(flags);
  if (!machine.CheckSizes(memref.sizes)) return {};
  memref.object = BufferOf(machine, fields[kAligned]);
  memref.base = fields[kAligned].bits() - memref.object->address;
  return Value::Of(std::move(memref));
}

}  // namespace

bool IsDescriptorOf(Machine& machine, mlir::BaseMemRefType type,
                    mlir::Type lowered) {
  auto fields = llvm::dyn_cast<LLVM::LLVMStructType>(lowered);
  if (!fields || LayoutOf(machine, fields) == nullptr ||
      fields.getBody().size() < 2 ||
      !llvm::isa<LLVM::LLVMPointerType>(fields.getBody()[1]) ||
      PointerLayout(machine) == nullptr ||
      !LiesAlike(machine, type.getElementType())) {
    return false;
  }
  auto ranked = llvm::dyn_cast<mlir::MemRefType>(type);
  if (!ranked) {
    return fields.getBody().size() == 2 && fields.getBody()[0].isInteger(64);
  }
  return ranked.isStrided() &&
         fields == RankedDescriptor(fields.getBody()[1], ranked.getRank());
}

Value ToDescriptor(Machine& machine, mlir::BaseMemRefType type,
                   const Value& memref) {
  if (memref.memref().has_hidden_layout) {
    machine.Unsupported("the descriptor of a layout that is not strided");
  }
  Value ranked = RankedToDescriptor(memref.memref());
  if (type.hasRank()) return ranked;
  const int64_t rank = std::ssize(memref.shape());
  const TypeLayout& layout = DescriptorLayout(machine, rank);
  const ObjectRef object =
      machine.AllocateOnStack(layout.size, layout.alignment);
  Write(machine, {.object = object.get()}, layout, ranked);
  return Value::Aggregate({Value::Index(rank), PointerTo(machine, object, 64)});
}

Value FromDescriptor(Machine& machine, mlir::BaseMemRefType type,
                     const Value& descriptor) {
  if (auto ranked = llvm::dyn_cast<mlir::MemRefType>(type)) {
    return RankedFromDescriptor(machine, ranked, descriptor);
  }
  if ((descriptor.DeepFlags() & kPoison) != 0) return {};
  const uint64_t rank = GetCount(machine, descriptor.elements()[0]);
  if (rank > kHighestRank) {
    machine.Unsupported("a descriptor of so high a rank");
    return {};
  }
  const Shape unknown(rank, mlir::ShapedType::kDynamic);
  return RankedFromDescriptor(
      machine,
      mlir::MemRefType::get(
          unknown, type.getElementType(),
          mlir::StridedLayoutAttr::get(type.getContext(),
                                       mlir::ShapedType::kDynamic, unknown)),
      LoadValue(machine, descriptor.elements()[1],
                DescriptorLayout(machine, std::ssize(unknown)), 1));
}

}  // namespace morph::interpreter::llvm_dialect
