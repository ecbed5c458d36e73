#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "llvm/ADT/APFloat.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "source/interpreter/dialects/common/approximations.h"
#include "source/interpreter/dialects/common/reorderable_sum.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/memref.h"

namespace morph::interpreter {
namespace {

// Replaces `row`, which is not empty, by its softmax.
void NormalizeRow(Machine& machine, const FloatMode& mode,
                  llvm::MutableArrayRef<Value> row) {
  const auto apply = [&](FloatOp op, const Value& lhs, const Value& rhs) {
    return ApplyFloat(machine, op, mode, lhs, rhs);
  };
  const auto fold = [&](FloatOp op) {
    Value result = row.front();
    for (const Value& next : row.drop_front()) result = apply(op, result, next);
    return result;
  };
  const Value maximum = fold(FloatOp::kMaximum);
  const ScalarFunction exponential = ApproximationOf("exp").In(mode);
  ReorderableSum terms(*mode.format);
  for (Value& element : row) {
    element = exponential(machine, apply(FloatOp::kSub, element, maximum));
    terms.NoteTerm(element);
  }
  const Value sum = terms.Finish(machine, fold(FloatOp::kAdd));
  for (Value& element : row) element = apply(FloatOp::kDiv, element, sum);
}

void Softmax(mlir::linalg::SoftmaxOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const mlir::Type type = op.getInputOperandType().getElementType();
  if (!llvm::isa<mlir::FloatType>(type) ||
      type != op.getOutputOperandType().getElementType()) {
    execution.Unsupported("on elements that are not of one float type");
    return;
  }
  const Value& input = execution.operand(0);
  Value output = execution.operand(1);
  if (!ExpectShape(machine, output.shape(), input.shape())) return;
  const uint64_t dim = op.getDimension();
  Shape rows(input.shape());
  const int64_t length = rows[dim];
  rows[dim] = std::min<int64_t>(length, 1);
  machine.ForEachIndex(rows, [&](Indices start) {
    Shape at(start);
    Value row = Tabulate(machine, length, [&](Indices position) {
      at[dim] = position.front();
      return ReadElement(machine, input, at);
    });
    if (machine.stopped()) return;
    NormalizeRow(machine, FloatMode::Of(type), row.MutableElements());
    for (at[dim] = 0; at[dim] < length; ++at[dim]) {
      WriteElement(machine, output, at, row.elements()[at[dim]]);
    }
  });
  execution.SetResult(std::move(output));
}

const RegisterSemantics kLinalgSoftmax([](SemanticsTable& table) {
  table.Add(Softmax);
});

}  // namespace
}  // namespace morph::interpreter
