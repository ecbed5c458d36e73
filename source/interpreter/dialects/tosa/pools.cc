#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/dialects/tosa/window.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter::tosa {
namespace {

// `pool` gets the elements under the kernel, without padding.
Semantics Pooling(
    mlir::Operation* op,
    std::function<Value(Execution&, llvm::ArrayRef<Value>)> pool) {
  if (Element::Of(op->getOperand(0)) != Element::Of(op->getResult(0)))
    return nullptr;
  return [window = Window::Of(op), kernel = IntegersOf(op, "kernel"),
          pool = std::move(pool)](Execution& execution) {
    Machine& machine = execution.machine();
    const Value& input = execution.operand(0);
    if (!HasRank(execution, 0, 4)) return;
    const std::optional<Shape> shape =
        window.Fit(machine, input.shape(), kernel, input.shape().back());
    if (!shape) return;
    llvm::SmallVector<Value> covered;
    execution.SetResult(Tabulate(machine, *shape, [&](Indices output) {
      covered.clear();
      machine.ForEachIndex(kernel, [&](Indices offsets) {
        const Shape source = window.Source(output, offsets, output.back());
        if (InBounds(input.shape(), source))
          covered.push_back(ReadElement(machine, input, source));
      });
      return Require(machine, !covered.empty(), "pads smaller than the kernel")
                 ? pool(execution, covered)
                 : Value();
    }));
  };
}

Semantics MaxPool(mlir::Operation* op) {
  const Element element = Element::Of(op->getOperand(0));
  if (!element.is_float() && !element.is_integer()) return nullptr;
  return Pooling(op, [element, ignores = IgnoresNans(op)](
                         Execution& execution, llvm::ArrayRef<Value> covered) {
    Value greatest = covered.front();
    for (const Value& next : covered.drop_front()) {
      greatest = ApplyExtreme(execution.machine(), Extreme::kMax, element,
                              ignores, greatest, next);
    }
    return greatest;
  });
}

Value AverageOfIntegers(Execution& execution, llvm::ArrayRef<Value> covered) {
  Machine& machine = execution.machine();
  const Wide input_zero = Wide::Of(ZeroPoint(execution, 1));
  Wide sum;
  for (const Value& term : covered)
    sum = (sum + Wide::Of(term) - input_zero).Within(machine, 32);
  // The specification's `reciprocal_scale`.
  const unsigned bits = llvm::Log2_64_Ceil(covered.size());
  const Wide multiplier = {(__int128{(1 << 30) + 1} << bits) / covered.size()};
  return (ApplyScale32(machine, sum, multiplier, {30 + bits},
                       Rounding::kSingle) +
          Wide::Of(ZeroPoint(execution, 2)))
      .Saturated(covered.front().width());
}

Semantics AveragePool(mlir::Operation* op) {
  const Element element = Element::Of(op->getOperand(0));
  const Element accumulator =
      Element::Of(op->getAttrOfType<mlir::TypeAttr>("acc_type").getValue());
  if (element.is_signed() && element.width <= 32)
    return Pooling(op, AverageOfIntegers);
  if (!element.is_float() || !accumulator.is_float()) return nullptr;
  return Pooling(op, [=](Execution& execution, llvm::ArrayRef<Value> covered) {
    Machine& machine = execution.machine();
    FloatSum sum(machine, accumulator, accumulator);
    for (const Value& term : covered) sum.Add(term, element);
    const Value mean = ApplyFlushing(
        machine, FloatOp::kDiv, accumulator, sum.Finish(),
        FloatOf(machine, static_cast<double>(covered.size()), accumulator));
    return WithRoundingError(
        ConvertFloat(machine, *accumulator.format, element.mode(), mean),
        element);
  });
}

const RegisterSemantics kTosaPools([](SemanticsTable& table) {
  table.AddPrepared("tosa.max_pool2d", MaxPool);
  table.AddPrepared("tosa.avg_pool2d", AveragePool);
});

}  // namespace
}  // namespace morph::interpreter::tosa
