#include "source/interpreter/values/elementwise.h"

#include <cstddef>
#include <utility>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/IR/BuiltinTypes.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter {
namespace {

using Operands = llvm::SmallVector<Value, 3>;

bool HasElements(mlir::Type type) {
  return llvm::isa<mlir::VectorType, mlir::TensorType>(type);
}

Operands AllOperands(const Execution& execution) {
  Operands operands;
  for (size_t index = 0; index < execution.operand_count(); ++index) {
    operands.push_back(execution.operand(index));
  }
  return operands;
}

// `shaped` lists the operands that have elements.
Value Map(Execution& execution, llvm::ArrayRef<size_t> shaped,
          const ScalarFunction& function) {
  const llvm::ArrayRef<int64_t> shape =
      execution.operand(shaped.front()).shape();
  llvm::SmallVector<llvm::ArrayRef<Value>, 3> sources;
  for (const size_t index : shaped) {
    const Value& operand = execution.operand(index);
    if (operand.shape() != shape) {
      execution.Undefined(
          UndefinedKind::kShapeMismatch,
          FormatList(shape) + " and " + FormatList(operand.shape()));
    }
    sources.push_back(operand.elements());
  }
  Value result = execution.machine().MakeElements(shape, Value());
  Operands scalars = AllOperands(execution);
  for (auto [position, element] : llvm::enumerate(result.MutableElements())) {
    for (const auto [index, source] : llvm::zip(shaped, sources)) {
      scalars[index] = source[position];
    }
    element = function(execution.machine(), scalars);
    if (element.is_boxed()) execution.machine().Reserve(0);
    if (execution.stopped()) break;
  }
  return result;
}

}  // namespace

Semantics Elementwise(mlir::Operation* op, ScalarFunction function) {
  if (llvm::none_of(op->getOperandTypes(), HasElements)) {
    return [function = std::move(function)](Execution& execution) {
      execution.SetResult(
          function(execution.machine(), AllOperands(execution)));
    };
  }
  return Elementwise(op, std::vector<ScalarFunction>{std::move(function)});
}

Semantics Elementwise(mlir::Operation* op,
                      std::vector<ScalarFunction> functions) {
  llvm::SmallVector<size_t, 3> shaped;
  for (const auto [index, type] : llvm::enumerate(op->getOperandTypes())) {
    if (HasElements(type)) shaped.push_back(index);
  }
  return [shaped, functions = std::move(functions)](Execution& execution) {
    for (const auto [index, function] : llvm::enumerate(functions)) {
      execution.SetResult(
          index, shaped.empty()
                     ? function(execution.machine(), AllOperands(execution))
                     : Map(execution, shaped, function));
    }
  };
}

}  // namespace morph::interpreter
