#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/error_bounds.h"

namespace morph::interpreter::tosa {
namespace {

// Of the largest input, by the specification.
constexpr double kBilinearTolerance = 0.006;

// The two neighbours of an output along one dimension, with their weights.
struct Neighbours {
  std::array<int64_t, 2> indices;
  std::array<int64_t, 2> weights;

  int64_t nearest() const { return indices[weights[1] >= weights[0] ? 1 : 0]; }
};

struct Scaling {
  bool IsLegal() const {
    return size < 16384 && numerator > 0 && numerator <= 2048 &&
           denominator > 0 && denominator < 16 * numerator &&
           offset >= -numerator && offset < 16 * numerator &&
           border >= -16 * numerator && border < numerator && Span() >= 0 &&
           Span() % denominator == 0;
  }
  int64_t Span() const { return (size - 1) * numerator - offset + border; }
  Neighbours Around(int64_t output) const {
    const int64_t place = output * denominator + offset;
    const int64_t below = llvm::divideFloorSigned(place, numerator);
    const int64_t rest = place - below * numerator;
    return {{std::max<int64_t>(below, 0), std::min(below + 1, size - 1)},
            {numerator - rest, rest}};
  }

  int64_t size;
  int64_t numerator;
  int64_t denominator;
  int64_t offset;
  int64_t border;
};

struct Corner {
  Value value;
  int64_t weight;
};

Value BlendFloats(Machine& machine, llvm::ArrayRef<Corner> corners,
                  Element element, double largest) {
  double sum = 0;
  double weights = 0;
  double error = 0;
  Flags flags = kInexact;
  for (const auto& [value, weight] : corners) {
    sum += ToDouble(value, *element.format) * weight;
    weights += weight;
    error = std::max(error, FloatErrorBound(value));
    flags |= InheritedFlags(element.mode(), value);
  }
  return WithFloatErrorBound(
      FloatOf(machine, sum / weights, element).WithFlags(flags),
      *element.format,
      error + kBilinearTolerance * largest +
          4 * RoundingError(*element.format, largest));
}

Value BlendIntegers(Machine& machine, llvm::ArrayRef<Corner> corners,
                    Element result) {
  Wide sum;
  for (const auto& [value, weight] : corners)
    sum = sum + Wide::Of(value) * Wide{weight};
  return sum.Within(machine, result.width).Truncated(result.width);
}

void RunResize(Execution& execution, Element element, Element result,
               bool is_bilinear) {
  Machine& machine = execution.machine();
  const Value& input = execution.operand(0);
  const Shape scale = ExtentsOf(execution, 1);
  const Shape offset = ExtentsOf(execution, 2);
  const Shape border = ExtentsOf(execution, 3);
  if (!HasRank(execution, 0, 4)) return;
  const Scaling rows = {input.shape()[1], scale[0], scale[1], offset[0],
                        border[0]};
  const Scaling columns = {input.shape()[2], scale[2], scale[3], offset[1],
                           border[1]};
  if (!Require(machine, rows.IsLegal() && columns.IsLegal(),
               "a scale, offset and border in range"))
    return;
  double largest = 0;
  for (const Value& value :
       element.is_float() ? input.elements() : llvm::ArrayRef<Value>()) {
    largest = std::max(largest, std::abs(ToDouble(value, *element.format)));
  }
  const Shape shape = {input.shape()[0], rows.Span() / rows.denominator + 1,
                       columns.Span() / columns.denominator + 1,
                       input.shape()[3]};
  execution.SetResult(Tabulate(machine, shape, [&](Indices at) {
    const Neighbours y = rows.Around(at[1]);
    const Neighbours x = columns.Around(at[2]);
    if (!is_bilinear)
      return ReadElement(machine, input,
                         {at[0], y.nearest(), x.nearest(), at[3]});
    llvm::SmallVector<Corner, 4> corners;
    for (const int corner : {0, 1, 2, 3}) {
      corners.push_back({ReadElement(machine, input,
                                     {at[0], y.indices[corner / 2],
                                      x.indices[corner % 2], at[3]}),
                         y.weights[corner / 2] * x.weights[corner % 2]});
    }
    if (machine.stopped()) return Value();
    return element.is_float() ? BlendFloats(machine, corners, element, largest)
                              : BlendIntegers(machine, corners, result);
  }));
}

Semantics Resize(mlir::Operation* op) {
  const Element element = Element::Of(op->getOperand(0));
  const Element result = Element::Of(op->getResult(0));
  const bool is_bilinear = IsBilinear(op);
  const bool widens = is_bilinear && element.is_signed();
  if (widens ? !result.is_signed() || result.width <= element.width
             : !element.is_number() || result != element) {
    return nullptr;
  }
  return [=](Execution& execution) {
    RunResize(execution, element, result, is_bilinear);
  };
}

const RegisterSemantics kTosaResize([](SemanticsTable& table) {
  table.AddPrepared("tosa.resize", Resize);
});

}  // namespace
}  // namespace morph::interpreter::tosa
