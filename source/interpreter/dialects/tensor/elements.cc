// The tensor ops that make a tensor, describe one, or touch single elements.

#include <cstddef>
#include <cstdint>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter {
namespace {

namespace tensor = mlir::tensor;

void TensorEmpty(tensor::EmptyOp op, Execution& execution) {
  execution.SetResult(UninitializedTensor(
      execution.machine(), op.getType(),
      execution.GetMixed(op.getType().getShape(), op.getDynamicSizes())));
}

void TensorSplat(tensor::SplatOp op, Execution& execution) {
  execution.SetResult(execution.machine().MakeElements(
      execution.GetMixed(op.getType().getShape(), op.getDynamicSizes()),
      execution.operand(0)));
}

void TensorFromElements(tensor::FromElementsOp op, Execution& execution) {
  size_t next = 0;
  execution.SetResult(
      Tabulate(execution.machine(), op.getType().getShape(),
               [&](Indices) { return execution.operand(next++); }));
}

bool BodyHasEffects(mlir::Region& body) {
  return !llvm::all_of(body.getOps(), [](mlir::Operation& op) {
    return mlir::isMemoryEffectFree(&op);
  });
}

// What the op's region yields for the element at `indices`.
Value YieldedElement(Execution& execution, Indices indices) {
  llvm::SmallVector<Value, 4> arguments;
  for (const int64_t index : indices) arguments.push_back(Value::Index(index));
  llvm::SmallVector<Value, 1> yielded;
  execution.RunRegion(execution.op()->getRegion(0), arguments, yielded);
  return yielded.empty() ? Value() : yielded.front();
}

Semantics TensorGenerate(tensor::GenerateOp op) {
  return [op, has_effects =
                  BodyHasEffects(op.getBody())](Execution& execution) mutable {
    const Shape shape =
        execution.GetMixed(op.getType().getShape(), op.getDynamicExtents());
    UnorderedIterations iterations(execution.machine(), has_effects);
    execution.SetResult(Tabulate(execution.machine(), shape, [&](Indices at) {
      iterations.Next();
      return YieldedElement(execution, at);
    }));
  };
}

Semantics TensorPad(tensor::PadOp op) {
  return [op, has_effects = BodyHasEffects(op.getRegion())](
             Execution& execution) mutable {
    Machine& machine = execution.machine();
    const Value& source = execution.operand(0);
    if (!ExpectOneElementType(machine)) return;
    const Shape low = execution.GetMixed(op.getStaticLow(), op.getLow());
    const Shape high = execution.GetMixed(op.getStaticHigh(), op.getHigh());
    if (!machine.CheckSizes(low) || !machine.CheckSizes(high)) return;
    Shape shape(source.shape());
    for (auto [size, before, after] : llvm::zip(shape, low, high)) {
      size = AddIndices(size, AddIndices(before, after));
    }
    // How often the region runs is open too, since its value may be reused.
    if (has_effects) machine.TaintControl(kOpenChoice);
    execution.SetResult(Tabulate(machine, shape, [&](Indices at) {
      Shape inner(at);
      for (auto [index, before] : llvm::zip(inner, low)) index -= before;
      return InBounds(source.shape(), inner)
                 ? ReadElement(machine, source, inner)
                 : YieldedElement(execution, at);
    }));
  };
}

void TensorExtract(tensor::ExtractOp op, Execution& execution) {
  execution.SetResult(ReadElement(execution.machine(), execution.operand(0),
                                  execution.GetIndices(op.getIndices())));
}

void TensorInsert(tensor::InsertOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Shape indices = execution.GetIndices(op.getIndices());
  if (!machine.CheckIndices(execution.operand(1).shape(), indices)) return;
  Value result = execution.Take(op.getDest());
  WriteElement(machine, result, indices, execution.operand(0));
  execution.SetResult(std::move(result));
}

void TensorDim(tensor::DimOp op, Execution& execution) {
  const llvm::ArrayRef<int64_t> shape = execution.operand(0).shape();
  const int64_t dim =
      execution.GetIndex(op.getIndex(), UndefinedKind::kPoisonOperand);
  if (execution.machine().CheckIndices({std::ssize(shape)}, dim)) {
    execution.SetResult(Value::Index(shape[dim]));
  }
}

void TensorRank(tensor::RankOp /*op*/, Execution& execution) {
  execution.SetResult(Value::Index(std::ssize(execution.operand(0).shape())));
}

Semantics TensorBitcast(tensor::BitcastOp op) {
  return Elementwise(op, [](Machine&, llvm::ArrayRef<Value> operands) {
    return Bitcast(operands.front());
  });
}

const RegisterSemantics kTensorElements([](SemanticsTable& table) {
  table.Add(TensorEmpty);
  table.Add(TensorSplat);
  table.Add(TensorFromElements);
  table.AddPrepared(TensorGenerate);
  table.AddPrepared(TensorPad);
  table.AddYield<tensor::YieldOp>();
  table.Add(TensorExtract);
  table.Add(TensorInsert);
  table.Add(TensorDim);
  table.Add(TensorRank);
  table.AddPrepared(TensorBitcast);
});

}  // namespace
}  // namespace morph::interpreter
