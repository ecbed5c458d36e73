#include "source/interpreter/dialects/common/shaped_elements.h"

#include <cstdint>
#include <optional>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/FormatVariadic.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/values/affine_expressions.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

// Also refuses a value without elements, whose shape reads as that of rank 0.
bool HasElementAt(Machine& machine, const Value& container, Indices indices) {
  return machine.CheckIndices(container.shape(), indices) &&
         (!container.elements().empty() ||
          machine.Undefined(UndefinedKind::kPoisonOperand));
}

}  // namespace

Value Tabulate(Machine& machine, llvm::ArrayRef<int64_t> shape,
               llvm::function_ref<Value(Indices)> element) {
  Value result = machine.MakeElements(shape, Value());
  Shape indices(shape.size(), 0);
  for (Value& slot : result.MutableElements()) {
    slot = element(indices);
    if (slot.is_boxed()) machine.Reserve(0);
    if (machine.stopped()) return {};
    NextIndex(shape, indices);
  }
  return result;
}

Value ReadElement(Machine& machine, const Value& container, Indices indices) {
  if (container.kind() == Value::Kind::kMemRef) {
    return Load(machine, container.memref(), indices);
  }
  if (!HasElementAt(machine, container, indices)) return {};
  return container.elements()[Linearize(container.shape(), indices)];
}

void WriteElement(Machine& machine, Value& container, Indices indices,
                  const Value& element) {
  if (container.kind() == Value::Kind::kMemRef) {
    Store(machine, container.memref(), indices, element);
  } else if (HasElementAt(machine, container, indices)) {
    const int64_t position = Linearize(container.shape(), indices);
    container.MutableElements()[position] = element;
    if (element.is_boxed()) machine.Reserve(0);
  }
}

Value Reshaped(Machine& machine, const Value& source,
               llvm::ArrayRef<int64_t> shape) {
  if (!machine.CheckSizes(shape)) return {};
  if (CountElements(shape) != std::ssize(source.elements())) {
    machine.Undefined(
        UndefinedKind::kShapeMismatch,
        FormatList(source.shape()) + " is reshaped to " + FormatList(shape));
    return {};
  }
  const Value* next = source.elements().data();
  return Tabulate(machine, shape, [&](Indices) { return *next++; });
}

Value Concatenated(Machine& machine, llvm::ArrayRef<Value> inputs, size_t dim) {
  Shape shape(inputs.front().shape());
  int64_t total = 0;
  for (const Value& input : inputs) {
    if (dim < input.shape().size()) shape[dim] = input.shape()[dim];
    if (!ExpectShape(machine, input.shape(), shape)) return {};
    total = AddIndices(total, shape[dim]);
  }
  shape[dim] = total;
  Value result = machine.MakeElements(shape, Value());
  int64_t start = 0;
  for (const Value& input : inputs) {
    machine.ForEachIndex(input.shape(), [&](Indices at) {
      Shape target(at);
      target[dim] += start;
      WriteElement(machine, result, target, ReadElement(machine, input, at));
    });
    start = AddIndices(start, input.shape()[dim]);
  }
  return result;
}

Value IndexList(Indices indices) {
  std::vector<Value> elements;
  for (const int64_t index : indices) elements.push_back(Value::Index(index));
  return Value::Aggregate(std::move(elements));
}

bool ExpectShape(Machine& machine, llvm::ArrayRef<int64_t> actual,
                 llvm::ArrayRef<int64_t> expected) {
  if (actual == expected) return !machine.stopped();
  return machine.Undefined(
      UndefinedKind::kShapeMismatch,
      FormatList(actual) + " where " + FormatList(expected) + " is needed");
}

bool ExpectOneElementType(Machine& machine) {
  mlir::Operation* op = machine.current_op();
  const mlir::Type element = mlir::getElementTypeOrSelf(op->getOperand(0));
  const auto agrees = [&](mlir::Type type) {
    return mlir::getElementTypeOrSelf(type) == element;
  };
  return (llvm::all_of(op->getResultTypes(), agrees) &&
          llvm::all_of(op->getOperandTypes(),
                       [&](mlir::Type type) {
                         return type.isIndex() || agrees(type);
                       })) ||
         machine.Unsupported(op->getName().getStringRef() +
                             " on mixed element types");
}

Value UninitializedTensor(Machine& machine, mlir::RankedTensorType type,
                          llvm::ArrayRef<int64_t> shape) {
  if (const mlir::Attribute encoding = type.getEncoding()) {
    if (encoding.getDialect().getNamespace() == "sparse_tensor") {
      return machine.MakeElements(shape,
                                  MakeZero(machine, type.getElementType()));
    }
    machine.Unsupported("an uninitialised tensor with an encoding");
    return {};
  }
  const auto element = [&](Indices) {
    return MakeUninitialized(machine, type.getElementType());
  };
  return machine.options().uninitialized == Uninitialized::kRandom
             ? Tabulate(machine, shape, element)
             : machine.MakeElements(shape, element({}));
}

int64_t AddIndices(int64_t lhs, int64_t rhs) {
  return llvm::checkedAdd(lhs, rhs).value_or(lhs < 0 ? INT64_MIN : INT64_MAX);
}

std::optional<Shape> InferLoopSizes(
    Machine& machine, llvm::ArrayRef<mlir::AffineMap> maps,
    llvm::ArrayRef<llvm::ArrayRef<int64_t>> shapes) {
  constexpr int64_t kUnknown = -1;
  Shape sizes(maps.empty() ? 0 : maps.front().getNumDims(), kUnknown);
  for (const auto [map, shape] : llvm::zip(maps, shapes)) {
    for (const auto [result, size] : llvm::zip(map.getResults(), shape)) {
      auto loop = llvm::dyn_cast<mlir::AffineDimExpr>(result);
      if (!loop) continue;
      int64_t& known = sizes[loop.getPosition()];
      if (known != kUnknown && known != size) {
        machine.Undefined(UndefinedKind::kShapeMismatch,
                          llvm::formatv("loop d{0} has the sizes {1} and {2}",
                                        loop.getPosition(), known, size));
        return std::nullopt;
      }
      known = size;
    }
  }
  if (llvm::is_contained(sizes, kUnknown)) {
    machine.Unsupported("a loop whose size no operand gives");
    return std::nullopt;
  }
  return sizes;
}

void ApplyIndexingMap(Machine& machine, mlir::AffineMap map, Indices point,
                      Shape& indices) {
  indices.clear();
  llvm::SmallVector<Value, 8> inputs;
  for (const mlir::AffineExpr result : map.getResults()) {
    if (auto loop = llvm::dyn_cast<mlir::AffineDimExpr>(result)) {
      indices.push_back(point[loop.getPosition()]);
      continue;
    }
    if (inputs.empty()) {
      for (const int64_t index : point) inputs.push_back(Value::Index(index));
    }
    const Value index = EvaluateAffine(machine, result, point.size(), inputs);
    machine.Observe(index, UndefinedKind::kPoisonAddress);
    indices.push_back(index.signed_bits());
  }
}

}  // namespace morph::interpreter
