#include "source/interpreter/dialects/runner/arguments.h"

#include <cstdint>
#include <optional>

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/dialects/llvm/pointers.h"

namespace morph::interpreter {

BufferArgument::BufferArgument(Execution& execution,
                               mlir::ValueRange& arguments,
                               const ElementLayout& element,
                               std::optional<int64_t> rank)
    : machine_(execution.machine()) {
  const auto take = [&]() -> std::optional<Value> {
    if (arguments.empty()) return std::nullopt;
    const Value& value = execution.Get(arguments.front());
    arguments = arguments.drop_front();
    machine_.Observe(value, UndefinedKind::kPoisonAddress);
    return value;
  };
  const mlir::Type type =
      arguments.empty() ? mlir::Type() : arguments.front().getType();
  const Value first = take().value_or(Value());
  memref_.element = element;
  if (machine_.stopped()) return;
  if (first.kind() == Value::Kind::kMemRef) {
    memref_ = first.memref();
  } else if (llvm::isa_and_present<mlir::TensorType>(type)) {
    CopyTensor(first, mlir::getElementTypeOrSelf(type));
  } else if (first.kind() == Value::Kind::kPointer && rank) {
    ReadDescriptor(first, Value::Index(*rank));
  } else if (first.kind() == Value::Kind::kPointer) {
    const Value stored_rank = ReadField(first, 0);
    ReadDescriptor(ReadField(first, 1), stored_rank);
  } else if (const std::optional<Value> pointer = take();
             pointer && pointer->kind() == Value::Kind::kPointer) {
    ReadDescriptor(*pointer, first);
  }
  if (!memref_.object || memref_.element.size != element.size ||
      memref_.has_hidden_layout) {
    execution.Unsupported("of a runner utility with another signature");
  }
  memref_.element = element;
}

BufferArgument::~BufferArgument() {
  if (owns_object_) machine_.memory().Release(*memref_.object);
}

void BufferArgument::CopyTensor(const Value& tensor, mlir::Type element_type) {
  if (!mlir::MemRefType::isValidElementType(element_type)) return;
  const Value buffer =
      AllocateMemRef(machine_, ObjectKind::kHeap,
                     mlir::MemRefType::get({}, element_type), tensor.shape());
  if (machine_.stopped()) return;
  memref_ = buffer.memref();
  owns_object_ = true;
  StoreAll(machine_, memref_, tensor);
}

Value BufferArgument::ReadField(const Value& pointer, int64_t index) {
  Memory& memory = machine_.memory();
  MemoryObject* object = llvm_dialect::Resolve(machine_, pointer);
  if (object == nullptr) return {};
  const uint64_t offset = pointer.bits() - object->address + (8 * index);
  if (!memory.Check(*object, offset, 8, Access::kRead)) return {};
  const Value field =
      memory.ReadPointer(*object, offset, 8, Uninitialized::kPoison);
  machine_.Observe(field, UndefinedKind::kPoisonAddress);
  return field;
}

// The fields are the allocated and the aligned pointer, the offset, the sizes
// and the strides.
void BufferArgument::ReadDescriptor(const Value& pointer, const Value& rank) {
  const Value data = ReadField(pointer, 1);
  memref_.offset = ReadField(pointer, 2).signed_bits();
  const int64_t count = rank.signed_bits();
  for (int64_t dim = 0; dim < count && machine_.Charge(1); ++dim) {
    memref_.sizes.push_back(ReadField(pointer, 3 + dim).signed_bits());
  }
  for (int64_t dim = 0; dim < count && machine_.Charge(1); ++dim) {
    memref_.strides.push_back(
        ReadField(pointer, 3 + count + dim).signed_bits());
  }
  if (!machine_.CheckSizes(memref_.sizes)) return;
  if (llvm::is_contained(memref_.sizes, 0)) {
    memref_.object = Value().memref().object;
    return;
  }
  memref_.object = llvm_dialect::Resolve(machine_, data);
  if (memref_.object) memref_.base = data.bits() - memref_.object->address;
}

}  // namespace morph::interpreter
