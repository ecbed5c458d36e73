#include "source/interpreter/values/elementwise.h"

#include "source/interpreter/dialects/common/approximations.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::tosa {
namespace {

using In = llvm::ArrayRef<Value>;
// Null if the specification does not define the op on such elements.
using Define = std::function<ScalarFunction(mlir::Operation*, Element)>;

// A dimension of size 1 stretches to that of the other operands.
Semantics Broadcasting(ScalarFunction function, size_t shaped_operands) {
  return
      [function = std::move(function), shaped_operands](Execution& execution) {
        Machine& machine = execution.machine();
        Shape shape(execution.operand(0).shape());
        llvm::SmallVector<Value, 3> scalars(execution.operand_count());
        for (size_t index = 0; index < scalars.size(); ++index) {
          if (index >= shaped_operands) {
            scalars[index] = OnlyElement(execution, index);
          } else if (HasRank(execution, index, shape.size())) {
            for (auto [size, own] :
                 llvm::zip(shape, execution.operand(index).shape())) {
              Require(machine, size == own || size == 1 || own == 1,
                      "shapes that broadcast");
              size = std::max(size, own);
            }
          }
        }
        if (execution.stopped()) return;
        execution.SetResult(Tabulate(machine, shape, [&](Indices indices) {
          for (size_t index = 0; index < shaped_operands; ++index) {
            const Value& operand = execution.operand(index);
            int64_t position = 0;
            for (const auto [at, size] : llvm::zip(indices, operand.shape())) {
              position = position * size + (size == 1 ? 0 : at);
            }
            scalars[index] = operand.elements()[position];
          }
          return function(machine, scalars);
        }));
      };
}

// The first `arity` operands are broadcast, and have one element type.
void AddOp(SemanticsTable& table, llvm::StringRef name, size_t arity,
           Define define) {
  table.AddPrepared(
      ("tosa." + name).str(),
      [arity, define = std::move(define)](mlir::Operation* op) -> Semantics {
        const Element element = Element::Of(op->getOperand(0));
        if (element != Element::Of(op->getOperand(arity - 1))) return nullptr;
        ScalarFunction function = define(op, element);
        return function ? Broadcasting(std::move(function), arity) : nullptr;
      });
}

bool KeepsElement(mlir::Operation* op) {
  return Element::Of(op->getResult(0)) == Element::Of(op->getOperand(0));
}

// For a function that takes the element type first, and whose result has it.
template <typename Function>
Define On(bool (Element::*allows)() const, Function function) {
  return [=](mlir::Operation* op, Element element) -> ScalarFunction {
    if (!(element.*allows)() || !KeepsElement(op)) return nullptr;
    return
        [=](Machine& machine, In in) { return function(machine, element, in); };
  };
}

Define AddOrSubtract(FloatOp kind) {
  return On(&Element::is_number,
            [kind](Machine& machine, Element element, In in) {
              if (element.is_float())
                return ApplyFlushing(machine, kind, element, in[0], in[1]);
              const Wide lhs = Wide::Of(in[0]);
              const Wide rhs = Wide::Of(in[1]);
              return (kind == FloatOp::kAdd ? lhs + rhs : lhs - rhs)
                  .Within(machine, element.width)
                  .Truncated(element.width);
            });
}

ScalarFunction Multiply(mlir::Operation* op, Element element) {
  const Element result = Element::Of(op->getResult(0));
  if (element.is_float() ? result != element
                         : !element.is_signed() || !result.is_signed())
    return nullptr;
  return [=](Machine& machine, In in) {
    const Wide shift = Wide::Of(in[2]);
    const bool may_shift = !element.is_float() && element.width == 32;
    if (!RequireOf(machine, shift.flags,
                   shift.number >= 0 && shift.number <= (may_shift ? 63 : 0),
                   "a shift from 0 to 63, and of 0 but for i32") ||
        in[2].is_poison()) {
      return Value::Poison(result.width);
    }
    if (element.is_float())
      return ApplyFlushing(machine, FloatOp::kMul, element, in[0], in[1]);
    const Wide product = Wide::Of(in[0]) * Wide::Of(in[1]);
    if (shift.number == 0)
      return product.With(shift, product.number).Truncated(result.width);
    const int distance = static_cast<int>(shift.number);
    return product
        .With(shift,
              (product.number + (__int128{1} << (distance - 1))) >> distance)
        .Within(machine, result.width)
        .Truncated(result.width);
  };
}

Define Bitwise(bool (Element::*allows)() const, IntegerOp kind) {
  return On(allows, [kind](Machine& machine, Element element, In in) {
    return ApplyInteger(
        machine, kind, in[0],
        in.size() > 1 ? in[1] : Value::Bits(UINT64_MAX, element.width));
  });
}

Value Shift(Machine& machine, IntegerOp kind, In in) {
  RequireOf(machine, in[1].flags(), in[1].bits() < in[0].width(),
            "a shift by less than the width");
  return ApplyInteger(machine, kind, in[0], in[1]);
}

Define LogicalShift(IntegerOp kind) {
  return On(&Element::is_integer, [kind](Machine& machine, Element, In in) {
    return Shift(machine, kind, in);
  });
}

ScalarFunction ArithmeticShift(mlir::Operation* op, Element element) {
  return On(&Element::is_signed, [rounds = IsSet(op, "round")](
                                     Machine& machine, Element type, In in) {
    Value shifted = Shift(machine, IntegerOp::kShrS, in);
    if (!rounds || shifted.is_poison() || in[1].bits() == 0) return shifted;
    return (Wide::Of(shifted) + Wide{(in[0].bits() >> (in[1].bits() - 1)) & 1})
        .Truncated(type.width);
  })(op, element);
}

Define ExtremeOf(Extreme which) {
  return [which](mlir::Operation* op, Element element) {
    return On(&Element::is_number, [which, ignores = IgnoresNans(op)](
                                       Machine& machine, Element type, In in) {
      return ApplyExtreme(machine, which, type, ignores, in[0], in[1]);
    })(op, element);
  };
}

ScalarFunction Clamp(mlir::Operation* op, Element element) {
  if (!(element.is_float() || element.is_integer()) || !KeepsElement(op))
    return nullptr;
  return [op, element, ignores = IgnoresNans(op),
          bounds = llvm::SmallVector<Value, 2>()](Machine& machine,
                                                  In in) mutable {
    if (bounds.empty()) {
      bounds = {MakeConstant(machine, op->getAttr("min_val")),
                MakeConstant(machine, op->getAttr("max_val"))};
    }
    if (!Require(machine,
                 bounds[0].width() == element.width &&
                     bounds[1].width() == element.width,
                 "bounds of the elements' type")) {
      return Value();
    }
    return ApplyExtreme(machine, Extreme::kMin, element, ignores,
                        ApplyExtreme(machine, Extreme::kMax, element, ignores,
                                     in[0], bounds[0]),
                        bounds[1]);
  };
}

Define Compare(IntegerPredicate of_integers, FloatPredicate of_floats) {
  return [=](mlir::Operation*, Element element) -> ScalarFunction {
    if (!element.is_number()) return nullptr;
    return [=](Machine&, In in) {
      return element.is_float() ? CompareFloats(of_floats, element.mode(),
                                                MayFlush(in[0], element),
                                                MayFlush(in[1], element))
                                : CompareIntegers(of_integers, in[0], in[1]);
    };
  };
}

Value Absolute(Machine& machine, Element element, In in) {
  if (element.is_float())
    return ApplyFloat(machine, UnaryFloatOp::kAbs, element.mode(),
                      MayFlush(in[0], element));
  const Wide value = Wide::Of(in[0]);
  return (value.number < 0 ? Wide{} - value : value)
      .Within(machine, element.width)
      .Truncated(element.width);
}

Value Negate(Machine& machine, Element element, In in) {
  if (element.is_float())
    return ApplyFloat(machine, UnaryFloatOp::kNeg, element.mode(),
                      MayFlush(in[0], element));
  RequireOf(machine, in[1].flags() | in[2].flags(),
            element.width == 8 || (in[1].bits() | in[2].bits()) == 0,
            "a zero point of zero");
  return (Wide::Of(in[2]) - (Wide::Of(in[0]) - Wide::Of(in[1])))
      .Within(machine, std::max(element.width, 32U))
      .Saturated(element.width);
}

Define Rounded(UnaryFloatOp kind) {
  return On(&Element::is_float, [kind](Machine& machine, Element element,
                                       In in) {
    return ApplyFloat(machine, kind, element.mode(), MayFlush(in[0], element));
  });
}

Value Approximate(Machine& machine, llvm::StringRef function, Element element,
                  In in) {
  return ApproximationOf(function).In(element.mode())(
      machine, llvm::map_to_vector(in, [&](const Value& operand) {
        return MayFlush(operand, element);
      }));
}

Value Reciprocal(Machine& machine, Element element, In in) {
  return WithRoundingError(ApplyFlushing(machine, FloatOp::kDiv, element,
                                         FloatOf(machine, 1, element), in[0]),
                           element);
}

Value Sigmoid(Machine& machine, Element element, In in) {
  const Value power = Approximate(
      machine, "exp", element,
      ApplyFloat(machine, UnaryFloatOp::kNeg, element.mode(), in[0]));
  return Reciprocal(machine, element,
                    ApplyFloat(machine, FloatOp::kAdd, element.mode(),
                               FloatOf(machine, 1, element), power));
}

Value Power(Machine& machine, Element element, In in) {
  const double base = ToDouble(in[0], *element.format);
  const double exponent = ToDouble(in[1], *element.format);
  RequireOf(machine, in[0].flags() | in[1].flags(),
            std::isfinite(base) && std::isfinite(exponent) &&
                (base > 0 || (base == 0 && exponent > 0)),
            "a positive base, or zero to a positive power");
  return Approximate(machine, "pow", element, in);
}

const RegisterSemantics kTosaElementwise([](SemanticsTable& table) {
  AddOp(table, "add", 2, AddOrSubtract(FloatOp::kAdd));
  AddOp(table, "sub", 2, AddOrSubtract(FloatOp::kSub));
  AddOp(table, "mul", 2, Multiply);
  AddOp(table, "intdiv", 2, Bitwise(&Element::is_signed, IntegerOp::kDivS));
  AddOp(table, "bitwise_and", 2,
        Bitwise(&Element::is_integer, IntegerOp::kAnd));
  AddOp(table, "bitwise_or", 2, Bitwise(&Element::is_integer, IntegerOp::kOr));
  AddOp(table, "bitwise_xor", 2,
        Bitwise(&Element::is_integer, IntegerOp::kXor));
  AddOp(table, "bitwise_not", 1,
        Bitwise(&Element::is_integer, IntegerOp::kXor));
  AddOp(table, "logical_and", 2, Bitwise(&Element::is_bool, IntegerOp::kAnd));
  AddOp(table, "logical_or", 2, Bitwise(&Element::is_bool, IntegerOp::kOr));
  AddOp(table, "logical_xor", 2, Bitwise(&Element::is_bool, IntegerOp::kXor));
  AddOp(table, "logical_not", 1, Bitwise(&Element::is_bool, IntegerOp::kXor));
  AddOp(table, "logical_left_shift", 2, LogicalShift(IntegerOp::kShl));
  AddOp(table, "logical_right_shift", 2, LogicalShift(IntegerOp::kShrU));
  AddOp(table, "arithmetic_right_shift", 2, ArithmeticShift);
  AddOp(table, "maximum", 2, ExtremeOf(Extreme::kMax));
  AddOp(table, "minimum", 2, ExtremeOf(Extreme::kMin));
  AddOp(table, "clamp", 1, Clamp);
  AddOp(table, "equal", 2,
        Compare(IntegerPredicate::kEq, FloatPredicate::kOeq));
  AddOp(table, "greater", 2,
        Compare(IntegerPredicate::kSgt, FloatPredicate::kOgt));
  AddOp(table, "greater_equal", 2,
        Compare(IntegerPredicate::kSge, FloatPredicate::kOge));
  AddOp(table, "abs", 1, On(&Element::is_number, Absolute));
  AddOp(table, "negate", 1, On(&Element::is_number, Negate));
  AddOp(table, "clz", 1,
        On(&Element::is_integer, [](Machine&, Element element, In in) {
          return Value::Bits(in[0].ToInteger().countl_zero(), element.width,
                             Derived(in[0].flags()));
        }));
  AddOp(table, "ceil", 1, Rounded(UnaryFloatOp::kCeil));
  AddOp(table, "floor", 1, Rounded(UnaryFloatOp::kFloor));
  AddOp(table, "reciprocal", 1, On(&Element::is_float, Reciprocal));
  AddOp(table, "sigmoid", 1, On(&Element::is_float, Sigmoid));
  AddOp(table, "pow", 2, On(&Element::is_float, Power));
  for (const llvm::StringRef name :
       {"cos", "erf", "exp", "log", "rsqrt", "sin", "tanh"}) {
    AddOp(table, name, 1,
          On(&Element::is_float,
             [name](Machine& machine, Element element, In in) {
               return Approximate(machine, name, element, in);
             }));
  }
  table.AddPrepared("tosa.select", [](mlir::Operation*) {
    return Broadcasting(
        [](Machine&, In in) { return Select(in[0], in[1], in[2]); }, 3);
  });
});

}  // namespace
}  // namespace morph::interpreter::tosa
