#include "source/interpreter/values/memref.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/affine_expressions.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

// What `malloc` guarantees.
constexpr uint64_t kHeapAlignment = 16;

// Reads the offset and strides off a strided layout by evaluating it.
bool ApplyLayout(Machine& machine, mlir::MemRefType type,
                 llvm::ArrayRef<int64_t> symbols, MemRef& memref) {
  const mlir::AffineMap map = type.getLayout().getAffineMap();
  llvm::SmallVector<Value> inputs(map.getNumDims(), Value::Index(0));
  for (const int64_t symbol : symbols) inputs.push_back(Value::Index(symbol));
  Shape strides;
  if (mlir::failed(type.getStridesAndOffset(strides, memref.offset))) {
    return false;
  }
  if (mlir::ShapedType::isStatic(memref.offset) &&
      mlir::ShapedType::isStaticShape(strides)) {
    memref.strides = strides;
    return true;
  }
  if (map.getNumResults() != 1 || inputs.size() != map.getNumInputs()) {
    return false;
  }
  const auto evaluate = [&] {
    return EvaluateAffine(machine, map.getResult(0), map.getNumDims(), inputs)
        .bits();
  };
  const uint64_t origin = evaluate();
  memref.offset = static_cast<int64_t>(origin);
  for (unsigned dim = 0; dim < map.getNumDims(); ++dim) {
    inputs[dim] = Value::Index(1);
    memref.strides[dim] = static_cast<int64_t>(evaluate() - origin);
    inputs[dim] = Value::Index(0);
  }
  return true;
}

// The bytes up to the end of the last element, saturated.
uint64_t Extent(const MemRef& memref) {
  if (llvm::is_contained(memref.sizes, 0)) return 0;
  uint64_t end = std::max<int64_t>(memref.offset, 0) + uint64_t{1};
  for (const auto [size, stride] : llvm::zip(memref.sizes, memref.strides)) {
    end = llvm::SaturatingMultiplyAdd<uint64_t>(
        size - 1, std::max<int64_t>(stride, 0), end);
  }
  return llvm::SaturatingMultiply(end, memref.element.size);
}

// Whether two views of one shape have each element at the same offset.
bool PlacesAlike(const MemRef& first, const MemRef& second) {
  for (const auto [size, one, other] :
       llvm::zip(first.sizes, first.strides, second.strides)) {
    if (size != 1 && one != other) return false;
  }
  return first.ByteOffset(first.offset) == second.ByteOffset(second.offset);
}

bool CheckSameShape(Machine& machine, llvm::ArrayRef<int64_t> from,
                    llvm::ArrayRef<int64_t> to) {
  return from == to || machine.Undefined(UndefinedKind::kShapeMismatch,
                                         FormatList(from) + " is copied to " +
                                             FormatList(to));
}

}  // namespace

ElementLayout ElementLayout::Of(const Machine& machine, mlir::Type type) {
  ElementLayout layout = {.type = type};
  mlir::Type scalar = type;
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(type)) {
    layout.shape = VectorShape(machine, vector);
    scalar = vector.getElementType();
  } else if (auto complex = llvm::dyn_cast<mlir::ComplexType>(type)) {
    layout.shape = Shape{2};
    scalar = complex.getElementType();
  }
  if (scalar.isIntOrIndexOrFloat()) {
    layout.scalar_width = ScalarWidth(scalar);
    layout.scalar_size =
        llvm::PowerOf2Ceil(llvm::divideCeil(layout.scalar_width, 8));
  }
  const int64_t count =
      layout.shape ? CountElements(*layout.shape).value_or(INT64_MAX) : 1;
  layout.size = llvm::SaturatingMultiply<uint64_t>(count, layout.scalar_size);
  return layout;
}

int64_t MemRef::Position(llvm::ArrayRef<int64_t> indices) const {
  uint64_t position = offset;
  for (const auto [index, stride] : llvm::zip(indices, strides)) {
    position += static_cast<uint64_t>(index) * stride;
  }
  return static_cast<int64_t>(position);
}

bool MemRef::IsContiguous() const {
  if (llvm::is_contained(sizes, 0)) return true;
  const Shape dense = RowMajorStrides(sizes);
  for (const auto [size, stride, wanted] : llvm::zip(sizes, strides, dense)) {
    if (size != 1 && stride != wanted) return false;
  }
  return true;
}

std::string Describe(const MemRef& memref) {
  return llvm::formatv("sizes {0}, strides {1}, offset {2} in {3}",
                       FormatList(memref.sizes), FormatList(memref.strides),
                       memref.offset, Describe(*memref.object));
}

Value AllocateMemRef(Machine& machine, ObjectKind kind, mlir::MemRefType type,
                     llvm::ArrayRef<int64_t> sizes,
                     llvm::ArrayRef<int64_t> symbols, uint64_t alignment) {
  if (!machine.CheckSizes(sizes)) return {};
  MemRef memref = {
      .sizes = Shape(sizes),
      .strides = RowMajorStrides(sizes),
      .element = ElementLayout::Of(machine, type.getElementType())};
  if (!type.getLayout().isIdentity() &&
      !ApplyLayout(machine, type, symbols, memref)) {
    memref.offset = 0;
    memref.has_hidden_layout = true;
  }
  const uint64_t size = CountElements(sizes) ? Extent(memref) : UINT64_MAX;
  const uint64_t promised = std::max<uint64_t>(
      alignment, std::min<uint64_t>(memref.element.scalar_size, 16));
  alignment =
      kind == ObjectKind::kHeap ? std::max(promised, kHeapAlignment) : promised;
  memref.object = kind == ObjectKind::kStack
                      ? machine.AllocateOnStack(size, alignment)
                      : machine.memory().Allocate(kind, size, alignment);
  if (!memref.object) return {};
  memref.object->promised_alignment = promised;
  return Value::Of(std::move(memref));
}

Value CastMemRef(Machine& machine, MemRef view, mlir::BaseMemRefType type) {
  if (machine.stopped()) return {};
  auto ranked = llvm::dyn_cast<mlir::MemRefType>(type);
  if (!ranked) return Value::Of(std::move(view));
  const auto mismatch = [&] {
    machine.Undefined(UndefinedKind::kShapeMismatch,
                      llvm::formatv("{0} is no {1}", Describe(view), type));
    return Value();
  };
  if (mlir::failed(
          mlir::verifyCompatibleShape(view.sizes, ranked.getShape()))) {
    return mismatch();
  }
  Shape strides = RowMajorStrides(view.sizes);
  int64_t offset = 0;
  const bool is_strided =
      ranked.getLayout().isIdentity() ||
      (strides.clear(),
       mlir::succeeded(ranked.getStridesAndOffset(strides, offset)));
  if (is_strided == view.has_hidden_layout) {
    machine.Unsupported("a view between a strided layout and another");
    return {};
  }
  if (!is_strided) return Value::Of(std::move(view));
  const bool is_empty = llvm::is_contained(view.sizes, 0);
  if (mlir::ShapedType::isStatic(offset)) {
    if (!is_empty && offset != view.offset) return mismatch();
    view.offset = offset;
  }
  for (auto [size, actual, stated] :
       llvm::zip(view.sizes, view.strides, strides)) {
    if (mlir::ShapedType::isDynamic(stated)) continue;
    if (!is_empty && size != 1 && actual != stated) return mismatch();
    actual = stated;
  }
  return Value::Of(std::move(view));
}

std::optional<int64_t> Locate(Machine& machine, const MemRef& memref,
                              llvm::ArrayRef<int64_t> indices) {
  if (!machine.CheckIndices(memref.sizes, indices)) return std::nullopt;
  return memref.Position(indices);
}

bool IsAligned(const MemRef& memref, int64_t position, uint64_t alignment) {
  return memref.object->alignment >= alignment &&
         memref.ByteOffset(position) % alignment == 0;
}

bool RelyOnAlignment(Machine& machine, const MemRef& memref, int64_t position,
                     uint64_t alignment) {
  if (!IsAligned(memref, position, alignment)) return false;
  if (alignment <= memref.object->promised_alignment) return true;
  machine.TaintControl(kOpenChoice);
  return !machine.ChoosesContrary();
}

bool Overlap(Machine& machine, const MemRef& first, const MemRef& second) {
  if (first.object != second.object) return false;
  std::vector<bool> covered(first.object->accessible_size);
  const auto for_each_byte = [&](const MemRef& memref, auto visit) {
    machine.ForEachIndex(memref.sizes, [&](llvm::ArrayRef<int64_t> at) {
      const uint64_t start = memref.ByteOffset(memref.Position(at));
      for (uint64_t byte = start;
           byte < covered.size() && byte - start < memref.element.size;
           ++byte) {
        visit(byte);
      }
    });
  };
  bool overlap = false;
  machine.Charge(std::ssize(covered) / 512);
  for_each_byte(first, [&](uint64_t byte) { covered[byte] = true; });
  for_each_byte(second, [&](uint64_t byte) { overlap |= covered[byte]; });
  return overlap;
}

Value Load(Machine& machine, const MemRef& memref,
           llvm::ArrayRef<int64_t> indices) {
  const std::optional<int64_t> position = Locate(machine, memref, indices);
  return position ? LoadAt(machine, memref, *position) : Value();
}

bool Store(Machine& machine, const MemRef& memref,
           llvm::ArrayRef<int64_t> indices, const Value& element) {
  const std::optional<int64_t> position = Locate(machine, memref, indices);
  return position && StoreAt(machine, memref, *position, element);
}

Value LoadAt(Machine& machine, const MemRef& memref, int64_t position,
             Access access) {
  const ElementLayout& layout = memref.element;
  Memory& memory = machine.memory();
  MemoryObject& object = *memref.object;
  uint64_t offset = memref.ByteOffset(position);
  if (!memory.Check(object, offset, layout.size, access)) return {};
  const auto read = [&] {
    return layout.scalar_width == 0
               ? memory.ReadHandle(object, offset)
               : memory.ReadBits(object, offset, layout.scalar_width,
                                 machine.options().uninitialized);
  };
  if (!layout.shape) return read();
  Value result = machine.MakeElements(*layout.shape, Value());
  for (Value& scalar : result.MutableElements()) {
    scalar = read();
    offset += layout.scalar_size;
  }
  return result;
}

bool StoreAt(Machine& machine, const MemRef& memref, int64_t position,
             const Value& element, Access access) {
  const ElementLayout& layout = memref.element;
  Memory& memory = machine.memory();
  MemoryObject& object = *memref.object;
  uint64_t offset = memref.ByteOffset(position);
  if (machine.stopped() || !memory.Check(object, offset, layout.size, access)) {
    return false;
  }
  const llvm::ArrayRef<Value> scalars =
      layout.shape ? element.elements() : llvm::ArrayRef(element);
  if (scalars.size() * layout.scalar_size != layout.size) {
    return machine.Unsupported("a store of a value of another type");
  }
  for (const Value& scalar : scalars) {
    if (layout.scalar_width == 0) {
      memory.WriteHandle(object, offset, scalar);
    } else if (scalar.width() == layout.scalar_width) {
      memory.WriteBits(object, offset, scalar);
    } else {
      return machine.Unsupported("a store of a value of another type");
    }
    offset += layout.scalar_size;
  }
  return machine.Charge(std::ssize(scalars) - 1);
}

Value LoadAll(Machine& machine, const MemRef& memref) {
  Value tensor = machine.MakeElements(memref.sizes, Value());
  Shape indices(memref.sizes.size(), 0);
  for (Value& element : tensor.MutableElements()) {
    element = LoadAt(machine, memref, memref.Position(indices));
    if (machine.stopped()) return {};
    NextIndex(memref.sizes, indices);
  }
  return tensor;
}

bool StoreAll(Machine& machine, const MemRef& memref, const Value& tensor) {
  if (!CheckSameShape(machine, tensor.shape(), memref.sizes)) return false;
  const Value* element = tensor.elements().data();
  return machine.ForEachIndex(memref.sizes, [&](llvm::ArrayRef<int64_t> at) {
    if (tensor.elements().empty()) return;
    StoreAt(machine, memref, memref.Position(at), *element++);
  });
}

bool CopyMemRef(Machine& machine, const MemRef& from, const MemRef& to) {
  if (!CheckSameShape(machine, from.sizes, to.sizes)) return false;
  if (from.object == to.object && !PlacesAlike(from, to) &&
      Overlap(machine, from, to)) {
    // It may be lowered to `memcpy`.
    machine.NoteMayBeUndefined();
    return StoreAll(
        machine, to,
        LoadAll(machine, from)
            .WithFlags(machine.ChoosesContrary() ? kPoison : kOpenChoice));
  }
  Memory& memory = machine.memory();
  const uint64_t size = from.element.size;
  return machine.ForEachIndex(from.sizes, [&](llvm::ArrayRef<int64_t> at) {
    const uint64_t source = from.ByteOffset(from.Position(at));
    const uint64_t target = to.ByteOffset(to.Position(at));
    if (memory.Check(*from.object, source, size, Access::kRead) &&
        memory.Check(*to.object, target, size, Access::kWrite)) {
      memory.Copy(*to.object, target, *from.object, source, size);
    }
  });
}

}  // namespace morph::interpreter
