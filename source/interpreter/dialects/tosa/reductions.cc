#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/machine/semantics_table.h"

namespace morph::interpreter::tosa {
namespace {

using Line = llvm::ArrayRef<Value>;
using Reducer = std::function<Value(Machine&, Line)>;

Semantics AlongAxis(mlir::Operation* op, Reducer reduce,
                    bool keeps_axis = true) {
  return [axis = AxisOf(op), reduce = std::move(reduce),
          keeps_axis](Execution& execution) {
    Machine& machine = execution.machine();
    const Value& input = execution.operand(0);
    if (!HasAxis(execution, 0, axis) ||
        !machine.Charge(std::ssize(input.elements())))
      return;
    Shape shape(input.shape());
    llvm::SmallVector<Value> line(std::exchange(shape[axis], 1));
    const Value result = Tabulate(machine, shape, [&](Indices indices) {
      Shape at(indices);
      for (Value& element : line) {
        element = ReadElement(machine, input, at);
        ++at[axis];
      }
      return reduce(machine, line);
    });
    if (!keeps_axis) shape.erase(shape.begin() + axis);
    execution.SetResult(Reshaped(machine, result, shape));
  };
}

// `step(machine, element, accumulated, next)`.
template <typename Step>
Semantics Folding(mlir::Operation* op, bool (Element::*allows)() const,
                  Step step) {
  const Element element = Element::Of(op->getOperand(0));
  if (!(element.*allows)() || element != Element::Of(op->getResult(0)))
    return nullptr;
  return AlongAxis(op, [=](Machine& machine, Line line) {
    Value result = line.front();
    for (const Value& next : line.drop_front())
      result = step(machine, element, result, next);
    return result;
  });
}

template <IntegerOp kKind>
Semantics ReduceBools(mlir::Operation* op) {
  return Folding(
      op, &Element::is_bool,
      [](Machine& machine, Element, const Value& lhs, const Value& rhs) {
        return ApplyInteger(machine, kKind, lhs, rhs);
      });
}

template <Extreme kWhich>
Semantics ReduceExtreme(mlir::Operation* op) {
  return Folding(
      op, &Element::is_number,
      [ignores = IgnoresNans(op)](Machine& machine, Element element,
                                  const Value& lhs, const Value& rhs) {
        return ApplyExtreme(machine, kWhich, element, ignores, lhs, rhs);
      });
}

Semantics ReduceProduct(mlir::Operation* op) {
  return Folding(
      op, &Element::is_number,
      [](Machine& machine, Element element, const Value& lhs,
         const Value& rhs) {
        return element.is_float()
                   ? MayFlush(
                         ApplyInAnyOrder(machine, FloatOp::kMul, element.mode(),
                                         lhs, MayFlush(rhs, element)),
                         element)
                   : ApplyInteger(machine, IntegerOp::kMul, lhs, rhs);
      });
}

Semantics ReduceSum(mlir::Operation* op) {
  const Element element = Element::Of(op->getOperand(0));
  if (!element.is_float() || element != Element::Of(op->getResult(0))) {
    return Folding(
        op, &Element::is_signed,
        [](Machine& machine, Element type, const Value& lhs, const Value& rhs) {
          return (Wide::Of(lhs) + Wide::Of(rhs))
              .Within(machine, type.width)
              .Truncated(type.width);
        });
  }
  return AlongAxis(op, [element](Machine& machine, Line line) {
    FloatSum sum(machine, element, element);
    for (const Value& term : line) sum.Add(term, element);
    return sum.Finish();
  });
}

// Whether the greatest so far gives way to the next element.
Value GivesWay(Element element, bool ignores_nans, const Value& greatest,
               const Value& next) {
  if (!element.is_float())
    return CompareIntegers(IntegerPredicate::kSgt, next, greatest);
  const bool was_nan = greatest.ToFloat(*element.format).isNaN();
  const bool is_nan = next.ToFloat(*element.format).isNaN();
  if (was_nan || is_nan) {
    return Value::Bool(was_nan != is_nan && was_nan == ignores_nans,
                       InheritedFlags(element.mode(), {greatest, next}));
  }
  return CompareFloats(FloatPredicate::kOgt, element.mode(),
                       MayFlush(next, element), MayFlush(greatest, element));
}

Semantics ArgMax(mlir::Operation* op) {
  const Element element = Element::Of(op->getOperand(0));
  const Element result = Element::Of(op->getResult(0));
  if (!element.is_number() || !result.is_signed()) return nullptr;
  return AlongAxis(
      op,
      [=, ignores = IgnoresNans(op)](Machine& machine, Line line) {
        Wide winner = {0, static_cast<Flags>(line.front().flags() & kPoison)};
        for (size_t index = 1; index < line.size(); ++index) {
          const Value wins =
              GivesWay(element, ignores,
                       line[static_cast<size_t>(winner.number)], line[index]);
          winner = winner.With(Wide::Of(wins),
                               wins.bits() != 0 ? index : winner.number);
        }
        return winner.Within(machine, result.width).Truncated(result.width);
      },
      /*keeps_axis=*/false);
}

const RegisterSemantics kTosaReductions([](SemanticsTable& table) {
  table.AddPrepared("tosa.reduce_all", ReduceBools<IntegerOp::kAnd>);
  table.AddPrepared("tosa.reduce_any", ReduceBools<IntegerOp::kOr>);
  table.AddPrepared("tosa.reduce_max", ReduceExtreme<Extreme::kMax>);
  table.AddPrepared("tosa.reduce_min", ReduceExtreme<Extreme::kMin>);
  table.AddPrepared("tosa.reduce_product", ReduceProduct);
  table.AddPrepared("tosa.reduce_sum", ReduceSum);
  table.AddPrepared("tosa.argmax", ArgMax);
});

}  // namespace
}  // namespace morph::interpreter::tosa
