#include "source/interpreter/dialects/sparse_tensor/storage.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/error_bounds.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::sparse {
namespace {

namespace ir = mlir::sparse_tensor;

Encoding EncodingOf(mlir::Value tensor) {
  return ir::getSparseTensorEncoding(tensor.getType());
}

// A zero that is left out loses its sign, and its product with an infinity is
// not computed. An inexact zero allows both.
void Convert(ir::ConvertOp op, Execution& execution) {
  Value tensor = execution.operand(0);
  const llvm::fltSemantics* format = FloatFormat(op.getType());
  if (op.getType().getElementType() !=
      op.getSource().getType().getElementType())
    execution.Unsupported("to another element type");
  if (execution.stopped() || !EncodingOf(op))
    return execution.SetResult(std::move(tensor));
  if ((tensor.DeepFlags() & kPoison) != 0)
    execution.Undefined(UndefinedKind::kBranchOnPoison,
                        "it is unknown what to store");
  for (Value& element : tensor.MutableElements()) {
    if (format && element.is_scalar() && element.ToFloat(*format).isZero()) {
      element = WithFloatErrorBound(element, *format, FloatErrorBound(element));
    }
  }
  execution.SetResult(std::move(tensor));
}

void ReinterpretMap(ir::ReinterpretMapOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  Shape shape = LevelSizes(machine, EncodingOf(op.getSource()), source.shape());
  for (int64_t& size : shape) --size;
  shape = ToDimensions(machine, EncodingOf(op), shape);
  for (int64_t& size : shape) ++size;
  execution.SetResult(Tabulate(machine, shape, [&](Indices at) {
    return ReadElement(machine, source,
                       ToDimensions(machine, EncodingOf(op.getSource()),
                                    ToLevels(machine, EncodingOf(op), at)));
  }));
}

void LevelSize(ir::LvlOp op, Execution& execution) {
  const Shape sizes =
      LevelSizes(execution.machine(), EncodingOf(op.getSource()),
                 execution.operand(0).shape());
  execution.SetResult(ReadElement(execution.machine(), IndexList(sizes),
                                  execution.GetIndex(op.getIndex())));
}

void TranslateCoordinates(ir::CrdTranslateOp op, Execution& execution) {
  const auto translate = op.getDirection() == ir::CrdTransDirectionKind::dim2lvl
                             ? ToLevels
                             : ToDimensions;
  const Shape coordinates = translate(execution.machine(), op.getEncoder(),
                                      execution.GetIndices(op.getInCrds()));
  for (const auto [index, coordinate] : llvm::enumerate(coordinates))
    execution.SetResult(index, Value::Index(coordinate));
}

// A copy of a part of the storage, which a write would have changed in place.
void SetBuffer(Execution& execution, size_t count,
               llvm::function_ref<Value(size_t, unsigned width)> element) {
  Machine& machine = execution.machine();
  const mlir::Type type =
      mlir::getElementTypeOrSelf(execution.op()->getResult(0));
  const Shape shape = {static_cast<int64_t>(count)};
  const Value buffer = AllocateMemRef(
      machine, ObjectKind::kHeap, mlir::MemRefType::get(shape, type), shape);
  machine.ForEachIndex(shape, [&](Indices at) {
    Store(machine, buffer.memref(), at, element(at[0], ScalarWidth(type)));
  });
  if (execution.stopped()) return;
  buffer.memref().object->is_constant =
      buffer.memref().object->write_is_open_choice = true;
  execution.SetResult(buffer);
}

template <typename Op, std::vector<Shape> Storage::* kPart>
void Overhead(Op op, Execution& execution) {
  const std::optional<Storage> storage = Storage::Of(execution, op.getTensor());
  if (!storage) return;
  const Shape& numbers = ((*storage).*kPart)[op.getLevel()];
  SetBuffer(execution, numbers.size(), [&](size_t index, unsigned width) {
    return Value::Bits(numbers[index], width);
  });
}

void Values(ir::ToValuesOp op, Execution& execution) {
  const std::optional<Storage> storage = Storage::Of(execution, op.getTensor());
  if (!storage) return;
  SetBuffer(execution, storage->entries.size(), [&](size_t index, unsigned) {
    return ReadElement(execution.machine(), execution.operand(0),
                       storage->entries[index]);
  });
}

void CountEntries(ir::NumberOfEntriesOp op, Execution& execution) {
  if (const std::optional<Storage> storage =
          Storage::Of(execution, op.getTensor()))
    execution.SetResult(Value::Index(std::ssize(storage->entries)));
}

void ForEach(ir::ForeachOp op, Execution& execution) {
  mlir::SparseElementsAttr listed;
  if (op.getOrder() ||
      mlir::matchPattern(op.getTensor(), mlir::m_Constant(&listed)))
    execution.Unsupported("in this form");
  const std::optional<Storage> storage = Storage::Of(execution, op.getTensor());
  if (!storage) return;
  llvm::SmallVector<Value, 4> carried = execution.GetAll(op.getInitArgs());
  for (const Shape& entry : storage->entries) {
    llvm::SmallVector<Value, 4> arguments(IndexList(entry).elements());
    arguments.push_back(
        ReadElement(execution.machine(), execution.operand(0), entry));
    arguments.append(carried);
    if (!execution.RunRegion(op.getRegion(), arguments, carried)) return;
  }
  for (const auto [index, value] : llvm::enumerate(carried))
    execution.SetResult(index, value);
}

// Without insertions, it would have to see writes to the storage.
void Rematerialize(ir::LoadOp op, Execution& execution) {
  if (!op.getHasInserts()) execution.Unsupported("without insertions");
  execution.SetResult(execution.operand(0));
}

void Expand(ir::ExpandOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Shape shape = {LevelSizes(machine, EncodingOf(op.getTensor()),
                                  execution.operand(0).shape())
                           .back()};
  for (const size_t index : {0, 1, 2}) {
    const mlir::Type type = mlir::getElementTypeOrSelf(op->getResult(index));
    const Value buffer = AllocateMemRef(
        machine, ObjectKind::kHeap,
        mlir::MemRefType::get(mlir::ShapedType::kDynamic, type), shape);
    machine.ForEachIndex(shape, [&](Indices at) {
      Store(machine, buffer.memref(), at, MakeZero(machine, type));
    });
    execution.SetResult(index, buffer);
  }
  execution.SetResult(3, Value::Index(0));
}

// Moves what was added to an expanded row into the tensor, and clears the row.
void Compress(ir::CompressOp op, Execution& execution) {
  Machine& machine = execution.machine();
  Value tensor = execution.Get(op.getTensor());
  Shape at = execution.GetIndices(op.getLvlCoords());
  at.emplace_back();
  machine.ForEachIndex(
      execution.GetIndex(op.getCount()), [&](Indices position) {
        const Value added =
            Load(machine, execution.Get(op.getAdded()).memref(), position);
        if (!machine.Observe(added, UndefinedKind::kPoisonAddress)) return;
        at.back() = added.signed_bits();
        const MemRef& values = execution.Get(op.getValues()).memref();
        WriteElement(machine, tensor,
                     ToDimensions(machine, EncodingOf(op.getTensor()), at),
                     Load(machine, values, at.back()));
        Store(machine, values, at.back(),
              MakeZero(machine, values.element.type));
        Store(machine, execution.Get(op.getFilled()).memref(), at.back(),
              Value::Bool(false));
      });
  execution.SetResult(std::move(tensor));
}

const RegisterSemantics kSparseTensors([](SemanticsTable& table) {
  table.Add(Convert);
  table.Add(ReinterpretMap);
  table.Add(LevelSize);
  table.Add(TranslateCoordinates);
  table.Add(Overhead<ir::ToPositionsOp, &Storage::positions>);
  table.Add(Overhead<ir::ToCoordinatesOp, &Storage::coordinates>);
  table.Add(Values);
  table.Add(CountEntries);
  table.Add(ForEach);
  table.AddYield<ir::YieldOp>();
  table.Add(Rematerialize);
  table.Add(Expand);
  table.Add(Compress);
  table.Add("sparse_tensor.reorder_coo", [](Execution& execution) {
    execution.SetResult(execution.operand(0));
  });
  table.Add<ir::ConcatenateOp>([](ir::ConcatenateOp op, Execution& execution) {
    if (!ExpectOneElementType(execution.machine())) return;
    execution.SetResult(Concatenated(execution.machine(),
                                     execution.GetAll(op.getInputs()),
                                     op.getDimension()));
  });
});

}  // namespace
}  // namespace morph::interpreter::sparse
