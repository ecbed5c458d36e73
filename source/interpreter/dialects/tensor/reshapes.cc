// The tensor ops that keep all elements and give them another shape.

#include <cstddef>
#include <cstdint>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter {
namespace {

namespace tensor = mlir::tensor;

// Work that grows with the rank costs no steps, so a program may not pick any.
constexpr size_t kMaxComputedRank = 64;

// `Execution` checks the shape against the result's type.
void TensorCast(tensor::CastOp op, Execution& execution) {
  execution.SetResult(execution.Get(op.getSource()));
}

void TensorReshape(tensor::ReshapeOp /*op*/, Execution& execution) {
  const llvm::ArrayRef<Value> sizes = execution.operand(1).elements();
  if (sizes.size() > kMaxComputedRank) {
    execution.Unsupported("to so high a rank");
    return;
  }
  Shape shape;
  for (const Value& size : sizes) {
    execution.machine().Observe(size, UndefinedKind::kPoisonOperand);
    shape.push_back(size.signed_bits());
  }
  execution.SetResult(
      Reshaped(execution.machine(), execution.operand(0), shape));
}

Shape CollapsedShape(llvm::ArrayRef<int64_t> expanded,
                     llvm::ArrayRef<mlir::ReassociationIndices> groups) {
  Shape shape;
  for (const mlir::ReassociationIndices& group : groups) {
    shape.push_back(group.empty() ? 1
                                  : CountElements(expanded.slice(group.front(),
                                                                 group.size()))
                                        .value_or(INT64_MAX));
  }
  return shape;
}

void TensorExpand(tensor::ExpandShapeOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  const Shape shape =
      execution.GetMixed(op.getStaticOutputShape(), op.getOutputShape());
  if (machine.CheckSizes(shape) &&
      ExpectShape(machine, source.shape(),
                  CollapsedShape(shape, op.getReassociationIndices()))) {
    execution.SetResult(Reshaped(machine, source, shape));
  }
}

void TensorCollapse(tensor::CollapseShapeOp op, Execution& execution) {
  const Value& source = execution.operand(0);
  execution.SetResult(
      Reshaped(execution.machine(), source,
               CollapsedShape(source.shape(), op.getReassociationIndices())));
}

void TensorConcat(tensor::ConcatOp op, Execution& execution) {
  execution.SetResult(Concatenated(
      execution.machine(), execution.GetAll(op.getInputs()), op.getDim()));
}

const RegisterSemantics kTensorReshapes([](SemanticsTable& table) {
  table.Add(TensorCast);
  table.Add(TensorReshape);
  table.Add(TensorExpand);
  table.Add(TensorCollapse);
  table.Add(TensorConcat);
});

}  // namespace
}  // namespace morph::interpreter
