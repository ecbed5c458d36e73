#include <complex>
#include <numbers>

#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/error_bounds.h"

namespace morph::interpreter::tosa {
namespace {

// One coefficient of the transform of the op's real, or real and imaginary,
// input. Its error is in proportion to all that is summed.
Value Coefficient(Execution& execution, Element element, double direction,
                  Indices at, bool is_imaginary) {
  Machine& machine = execution.machine();
  const Indices plane = execution.operand(0).shape().drop_front();
  std::complex<double> sum;
  double magnitude = 0;
  double error = 0;
  Flags flags = kInexact;
  machine.ForEachIndex(plane, [&](Indices source) {
    std::array<double, 2> parts = {};
    for (size_t part = 0; part < execution.operand_count(); ++part) {
      const Value value = ReadElement(machine, execution.operand(part),
                                      {at[0], source[0], source[1]});
      parts[part] = ToDouble(value, *element.format);
      magnitude += std::abs(parts[part]);
      error += FloatErrorBound(value);
      flags |= InheritedFlags(element.mode(), value);
    }
    const double turns =
        static_cast<double>(source[0] * at[1] % plane[0]) / plane[0] +
        static_cast<double>(source[1] * at[2] % plane[1]) / plane[1];
    sum += std::complex(parts[0], parts[1]) *
           std::polar(1.0, -direction * 2 * std::numbers::pi * turns);
  });
  return WithFloatErrorBound(
      FloatOf(machine, is_imaginary ? sum.imag() : sum.real(), element)
          .WithFlags(flags),
      *element.format,
      error + RelativeTolerance(*element.format) * magnitude +
          SmallestNormalNumber(*element.format));
}

Semantics Transform(mlir::Operation* op) {
  const Element element = Element::Of(op->getOperand(0));
  if (!element.is_float()) return nullptr;
  const bool is_real = op->getNumOperands() == 1;
  return [=, direction = !is_real && IsSet(op, "inverse") ? -1 : 1](
             Execution& execution) {
    Machine& machine = execution.machine();
    Shape shape(execution.operand(0).shape());
    if (!HasRank(execution, 0, 3) ||
        !ExpectShape(machine, execution.operand(is_real ? 0 : 1).shape(),
                     shape) ||
        !Require(machine,
                 llvm::isPowerOf2_64(shape[1]) && llvm::isPowerOf2_64(shape[2]),
                 "sizes that are powers of two")) {
      return;
    }
    if (is_real) shape[2] = shape[2] / 2 + 1;
    for (const size_t part : {0, 1}) {
      execution.SetResult(part, Tabulate(machine, shape, [&](Indices at) {
                            return Coefficient(execution, element, direction,
                                               at, part == 1);
                          }));
    }
  };
}

const RegisterSemantics kTosaFourier([](SemanticsTable& table) {
  table.AddPrepared("tosa.fft2d", Transform);
  table.AddPrepared("tosa.rfft2d", Transform);
});

}  // namespace
}  // namespace morph::interpreter::tosa
