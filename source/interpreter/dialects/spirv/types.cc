#include "source/interpreter/dialects/spirv/types.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"
#include "source/interpreter/dialects/common/pointer_access.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::spirv {

namespace {

constexpr uint64_t kLargestSize = uint64_t{1} << 32;

}  // namespace

int64_t CountMembers(mlir::Type type) {
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(type)) {
    return vector.getRank() == 1 && !vector.isScalable()
               ? vector.getNumElements()
               : 0;
  }
  return llvm::isa<mlir::spirv::ArrayType, mlir::spirv::StructType,
                   mlir::spirv::MatrixType>(type)
             ? llvm::cast<mlir::spirv::CompositeType>(type).getNumElements()
             : 0;
}

mlir::Type MemberOf(mlir::Type composite, int64_t index) {
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(composite))
    return vector.getElementType();
  return llvm::cast<mlir::spirv::CompositeType>(composite).getElementType(
      index);
}

mlir::Type PointeeOf(mlir::Type type) {
  auto pointer = llvm::dyn_cast<mlir::spirv::PointerType>(type);
  return pointer ? pointer.getPointeeType() : nullptr;
}

std::optional<uint64_t> SizeOf(mlir::Type type) {
  if (type.isIntOrFloat() || PointeeOf(type))
    return StorageSize(ScalarWidth(type));
  const int64_t count = CountMembers(type);
  if (count == 0) return std::nullopt;
  const bool is_struct = llvm::isa<mlir::spirv::StructType>(type);
  uint64_t size = 0;
  for (int64_t index = 0; index < (is_struct ? count : 1); ++index) {
    size += SizeOf(MemberOf(type, index)).value_or(kLargestSize);
  }
  if (!is_struct) size *= count;
  return size < kLargestSize ? std::optional(size) : std::nullopt;
}

Value BuildValue(Machine& machine, mlir::Type type,
                 llvm::function_ref<Value(mlir::Type)> leaf) {
  const int64_t count = CountMembers(type);
  if (count == 0) return leaf(type);
  Value result = machine.MakeElements(count, Value());
  for (auto [index, member] : llvm::enumerate(result.MutableElements())) {
    if (!machine.ChargeForElements()) break;
    member = BuildValue(machine, MemberOf(type, index), leaf);
  }
  return result;
}

Value Expanded(Machine& machine, mlir::Type type, const Value& value) {
  if (value.kind() != Value::Kind::kNone) return value;
  return BuildValue(machine, type,
                    [&](mlir::Type leaf) { return MakePoison(machine, leaf); });
}

void ForEachLeaf(Machine& machine, mlir::Type type, const Value& value,
                 llvm::function_ref<void(mlir::Type, const Value&)> visit) {
  if (CountMembers(type) == 0) return visit(type, value);
  const Value whole = Expanded(machine, type, value);
  for (const auto [index, member] : llvm::enumerate(whole.elements())) {
    if (machine.Charge(1))
      ForEachLeaf(machine, MemberOf(type, index), member, visit);
  }
}

}  // namespace morph::interpreter::spirv
