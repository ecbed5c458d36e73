// The vector ops that make a vector, or insert into or extract from one.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace vector = mlir::vector;

// The elements that a position in the leading dimensions selects.
struct SubVector {
  int64_t start = 0;
  int64_t count = 0;
  // Has `kPoison` if the position is poison or out of bounds.
  Flags flags = 0;
};

template <typename Op>
SubVector LocateSubVector(Op op, const Execution& execution,
                          llvm::ArrayRef<int64_t> shape) {
  Shape position(op.getStaticPosition());
  Flags flags = 0;
  size_t next = 0;
  for (int64_t& index : position) {
    if (mlir::ShapedType::isStatic(index)) continue;
    const Value& given = execution.Get(op.getDynamicPosition()[next++]);
    index = given.signed_bits();
    flags |= Derived(given.flags());
  }
  if (!InBounds(shape.take_front(position.size()), position)) {
    return {.flags = static_cast<Flags>(flags | kPoison)};
  }
  const int64_t count = *CountElements(shape.drop_front(position.size()));
  return {Linearize(shape, position) * count, count, flags};
}

void SetPoisonResult(Execution& execution, Flags flags) {
  execution.SetResult(
      MakePoison(execution.machine(), execution.op()->getResult(0).getType())
          .WithFlags(flags));
}

void VectorExtract(vector::ExtractOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  const SubVector part = LocateSubVector(op, execution, source.shape());
  if ((part.flags & kPoison) != 0)
    return SetPoisonResult(execution, part.flags);
  const auto elements = source.elements().slice(part.start, part.count);
  auto type = llvm::dyn_cast<mlir::VectorType>(op.getType());
  const Value result = type
                           ? Reshaped(machine, Value::Aggregate(elements.vec()),
                                      VectorShape(machine, type))
                           : elements.front();
  execution.SetResult(result.WithFlags(part.flags));
}

void VectorInsert(vector::InsertOp op, Execution& execution) {
  const Value& inserted = execution.operand(0);
  const SubVector part =
      LocateSubVector(op, execution, execution.operand(1).shape());
  if ((part.flags & kPoison) != 0)
    return SetPoisonResult(execution, part.flags);
  const llvm::ArrayRef<Value> elements =
      llvm::isa<mlir::VectorType>(op.getValueToStoreType())
          ? inserted.elements()
          : llvm::ArrayRef(inserted);
  if (!ExpectShape(execution.machine(), std::ssize(elements), part.count) ||
      !execution.machine().Charge(part.count - 1)) {
    return;
  }
  Value result = execution.Take(op.getDest());
  llvm::copy(elements, result.MutableElements().begin() + part.start);
  execution.SetResult(result.WithFlags(part.flags));
}

// `offsets` cover the leading dimensions of `source`.
void ExtractBox(Execution& execution, const Value& source, Indices offsets,
                mlir::VectorType type) {
  Machine& machine = execution.machine();
  execution.SetResult(
      Tabulate(machine, VectorShape(machine, type), [&](Indices at) {
        Shape place(at);
        for (auto [index, offset] : llvm::zip(place, offsets)) {
          index = AddIndices(index, offset);
        }
        return ReadElement(machine, source, place);
      }));
}

// Operand 0 goes into the trailing dimensions of operand 1, from `offsets` on.
void InsertBox(Execution& execution, Indices offsets) {
  Machine& machine = execution.machine();
  const Value& inserted = execution.operand(0);
  Value result = execution.operand(1);
  machine.ForEachIndex(inserted.shape(), [&](Indices at) {
    Shape place(offsets);
    for (auto [index, step] :
         llvm::zip(llvm::reverse(place), llvm::reverse(at))) {
      index = AddIndices(index, step);
    }
    WriteElement(machine, result, place, ReadElement(machine, inserted, at));
  });
  execution.SetResult(std::move(result));
}

Shape StaticOffsets(mlir::ArrayAttr attribute) {
  Shape offsets;
  for (auto offset : attribute.getAsRange<mlir::IntegerAttr>()) {
    offsets.push_back(offset.getInt());
  }
  return offsets;
}

void ExtractStrided(vector::ExtractStridedSliceOp op, Execution& execution) {
  ExtractBox(execution, execution.operand(0), StaticOffsets(op.getOffsets()),
             op.getType());
}

void InsertStrided(vector::InsertStridedSliceOp op, Execution& execution) {
  InsertBox(execution, StaticOffsets(op.getOffsets()));
}

// The position of a scalable part counts in multiples of `vscale`.
int64_t ScaledPosition(const Machine& machine, uint64_t position,
                       mlir::VectorType part) {
  const uint64_t scale = part.isScalable() ? machine.options().vscale : 1;
  return std::min<uint64_t>(llvm::SaturatingMultiply(position, scale),
                            INT64_MAX);
}

void ScalableExtract(vector::ScalableExtractOp op, Execution& execution) {
  ExtractBox(execution, execution.operand(0),
             ScaledPosition(execution.machine(), op.getPos(), op.getType()),
             op.getType());
}

void ScalableInsert(vector::ScalableInsertOp op, Execution& execution) {
  InsertBox(execution, ScaledPosition(execution.machine(), op.getPos(),
                                      op.getSourceVectorType()));
}

void VectorFromElements(vector::FromElementsOp op, Execution& execution) {
  size_t next = 0;
  execution.SetResult(
      Tabulate(execution.machine(), op.getType().getShape(),
               [&](Indices) { return execution.operand(next++); }));
}

void VectorToElements(vector::ToElementsOp /*op*/, Execution& execution) {
  const llvm::ArrayRef<Value> elements = execution.operand(0).elements();
  for (const auto [index, element] : llvm::enumerate(elements)) {
    execution.SetResult(index, element);
  }
  execution.machine().Charge(std::ssize(elements));
}

void VectorStep(vector::StepOp op, Execution& execution) {
  Machine& machine = execution.machine();
  execution.SetResult(
      Tabulate(machine, VectorShape(machine, op.getType()),
               [](Indices at) { return Value::Index(at.front()); }));
}

void VectorScale(vector::VectorScaleOp /*op*/, Execution& execution) {
  execution.SetResult(Value::Index(execution.machine().options().vscale));
}

const RegisterSemantics kVectorElements([](SemanticsTable& table) {
  table.Add(VectorExtract);
  table.Add(VectorInsert);
  table.Add(ExtractStrided);
  table.Add(InsertStrided);
  table.Add(ScalableExtract);
  table.Add(ScalableInsert);
  table.Add(VectorFromElements);
  table.Add(VectorToElements);
  table.Add(VectorStep);
  table.Add(VectorScale);
});

}  // namespace
}  // namespace morph::interpreter
