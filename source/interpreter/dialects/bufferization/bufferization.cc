#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

#include <cstddef>
#include <cstdint>
#include <functional>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter {
namespace {

namespace bufferization = mlir::bufferization;

// The interpreter copies where a compiler may share one buffer. Only a later
// write can tell the two apart.
void MarkAsMaybeShared(MemoryObject& object) {
  if (object.is_constant) return;
  object.is_constant = true;
  object.write_is_open_choice = true;
}

// A new heap buffer of `type`, dense unless that has a wholly static layout.
Value NewBuffer(Execution& execution, mlir::BaseMemRefType type,
                llvm::ArrayRef<int64_t> sizes) {
  Machine& machine = execution.machine();
  if (auto ranked = llvm::dyn_cast<mlir::MemRefType>(type);
      ranked && !ranked.getLayout().isIdentity()) {
    Shape strides;
    int64_t offset = 0;
    const bool is_strided =
        mlir::succeeded(ranked.getStridesAndOffset(strides, offset));
    if (is_strided && mlir::ShapedType::isStatic(offset) &&
        mlir::ShapedType::isStaticShape(strides)) {
      return AllocateMemRef(machine, ObjectKind::kHeap, ranked, sizes);
    }
    const auto allows = [](int64_t stated, int64_t actual) {
      return mlir::ShapedType::isDynamic(stated) || stated == actual;
    };
    if (!is_strided || !allows(offset, 0) ||
        !llvm::all_of_zip(strides, RowMajorStrides(sizes), allows)) {
      execution.Unsupported("to a layout that is neither static nor dense");
      return {};
    }
  }
  const auto dense = mlir::MemRefType::get(
      Shape(sizes.size(), mlir::ShapedType::kDynamic), type.getElementType());
  Value buffer = AllocateMemRef(machine, ObjectKind::kHeap, dense, sizes);
  if (machine.stopped()) return {};
  auto ranked = llvm::dyn_cast<mlir::MemRefType>(type);
  buffer.memref().object->has_open_layout =
      !ranked || !ranked.getLayout().isIdentity();
  return buffer;
}

void AllocTensor(bufferization::AllocTensorOp op, Execution& execution) {
  if (op.getCopy()) {
    execution.SetResult(execution.Get(op.getCopy()));
  } else {
    execution.SetResult(UninitializedTensor(
        execution.machine(), op.getType(),
        execution.GetMixed(op.getType().getShape(), op.getDynamicSizes())));
  }
}

// Which buffer this frees, and whether it may, is bufferization's choice.
void DeallocTensor(bufferization::DeallocTensorOp /*op*/,
                   Execution& execution) {
  execution.machine().TaintControl(kOpenChoice);
}

void CloneBuffer(bufferization::CloneOp op, Execution& execution) {
  const MemRef& source = execution.operand(0).memref();
  const Value clone = NewBuffer(execution, op.getType(), source.sizes);
  if (execution.stopped()) return;
  CopyMemRef(execution.machine(), source, clone.memref());
  MarkAsMaybeShared(*source.object);
  MarkAsMaybeShared(*clone.memref().object);
  execution.SetResult(clone);
}

void ToTensor(bufferization::ToTensorOp op, Execution& execution) {
  if (!llvm::isa<mlir::BaseMemRefType>(op.getBuffer().getType())) {
    execution.Unsupported("of a buffer that is no memref");
    return;
  }
  const MemRef& buffer = execution.operand(0).memref();
  execution.SetResult(LoadAll(execution.machine(), buffer));
  MarkAsMaybeShared(*buffer.object);
  // Ops on the tensor may then write to the buffer in place.
  if (op.getWritable()) {
    MemoryObject& object = *buffer.object;
    if (!execution.machine().Charge(std::ssize(object.states) / 16)) return;
    execution.machine().memory().OpenContents(object);
  }
}

void ToBuffer(bufferization::ToBufferOp op, Execution& execution) {
  auto type = llvm::dyn_cast<mlir::BaseMemRefType>(op.getBuffer().getType());
  if (!type || !llvm::isa<mlir::TensorType>(op.getTensor().getType())) {
    execution.Unsupported("on types other than tensors and memrefs");
    return;
  }
  const Value& tensor = execution.operand(0);
  const Value buffer = NewBuffer(execution, type, tensor.shape());
  if (execution.stopped()) return;
  StoreAll(execution.machine(), buffer.memref(), tensor);
  buffer.memref().object->is_constant = op.getReadOnly();
  MarkAsMaybeShared(*buffer.memref().object);
  execution.machine().memory().AddTensorBuffer(buffer.memref().object);
  execution.SetResult(buffer);
}

void Materialize(bufferization::MaterializeInDestinationOp /*op*/,
                 Execution& execution) {
  const Value& source = execution.operand(0);
  const Value& destination = execution.operand(1);
  if (destination.kind() == Value::Kind::kMemRef) {
    StoreAll(execution.machine(), destination.memref(), source);
  } else if (ExpectShape(execution.machine(), source.shape(),
                         destination.shape())) {
    execution.SetResult(source);
  }
}

void DeallocUnlessRetained(bufferization::DeallocOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const auto object_of = [&](mlir::Value memref) {
    const Value& value = execution.Get(memref);
    machine.Observe(value, UndefinedKind::kPoisonAddress);
    return value.memref().object.get();
  };
  // A lowering compares the addresses of all operands.
  if (llvm::any_of(execution.GetAll(op->getOperands()),
                   std::mem_fn(&Value::is_poison))) {
    machine.NoteMayBeUndefined();
  }
  llvm::SmallSetVector<MemoryObject*, 4> owned;
  for (const auto [memref, condition] :
       llvm::zip(op.getMemrefs(), op.getConditions())) {
    if (execution.GetIndex(condition, UndefinedKind::kBranchOnPoison) != 0) {
      owned.insert(object_of(memref));
    }
  }
  llvm::SmallPtrSet<MemoryObject*, 4> retained;
  for (const auto [index, memref] : llvm::enumerate(op.getRetained())) {
    MemoryObject* object = owned.empty() ? nullptr : object_of(memref);
    retained.insert(object);
    execution.SetResult(index, Value::Bool(owned.contains(object)));
  }
  if (execution.stopped()) return;
  for (MemoryObject* object : owned) {
    if (!retained.contains(object)) {
      machine.memory().Free(*object, ObjectKind::kHeap);
    }
  }
}

// On bare slots, since a memref that is not freed may be poison.
void TranslateDealloc(bufferization::DeallocOp op, Translator& translator) {
  translator.EmitSemantics(
      [op](Execution& execution) { DeallocUnlessRetained(op, execution); },
      translator.SlotsOf(op->getOperands()),
      translator.SlotsOf(op->getResults()));
}

const RegisterSemantics kBufferization([](SemanticsTable& table) {
  table.Add(AllocTensor);
  table.Add(DeallocTensor);
  table.Add(CloneBuffer);
  table.Add(ToTensor);
  table.Add(ToBuffer);
  table.Add(Materialize);
  table.AddTranslated(TranslateDealloc);
});

}  // namespace
}  // namespace morph::interpreter
