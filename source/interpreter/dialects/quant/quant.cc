// A quantised value is the integer that stores it.

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/error_bounds.h"
#include "source/interpreter/values/float_ops.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace quant = mlir::quant;

struct Parameters {
  double scale;
  int64_t zero_point;
};

// Those of the element at `indices`.
std::optional<Parameters> ParametersAt(quant::QuantizedType type,
                                       Indices indices) {
  if (auto uniform = llvm::dyn_cast<quant::UniformQuantizedType>(type)) {
    return Parameters{uniform.getScale(), uniform.getZeroPoint()};
  }
  auto per_axis = llvm::dyn_cast<quant::UniformQuantizedPerAxisType>(type);
  if (!per_axis || per_axis.getQuantizedDimension() >= std::ssize(indices))
    return std::nullopt;
  const int64_t channel = indices[per_axis.getQuantizedDimension()];
  if (channel >= std::ssize(per_axis.getScales())) return std::nullopt;
  return Parameters{per_axis.getScales()[channel],
                    per_axis.getZeroPoints()[channel]};
}

Signedness SignednessOf(quant::QuantizedType type) {
  return type.isSigned() ? Signedness::kSigned : Signedness::kUnsigned;
}

Value Rounded(Machine& machine, const FloatMode& mode, double number) {
  return FinishFloat(machine, mode, llvm::APFloat(number), {});
}

// The definitions leave every rounding open.
Value Loosely(Machine& machine, FloatOp kind, const FloatMode& mode,
              const Value& lhs, double rhs) {
  return ApplyInAnyOrder(machine, kind, mode, lhs, Rounded(machine, mode, rhs));
}

Value Quantize(Machine& machine, quant::QuantizedType type,
               Parameters parameters, const Value& value) {
  const FloatMode mode = FloatMode::Of(type.getExpressedType());
  const Value scaled =
      Loosely(machine, FloatOp::kAdd, mode,
              Loosely(machine, FloatOp::kDiv, mode, value, parameters.scale),
              static_cast<double>(parameters.zero_point));
  const unsigned width = type.getStorageTypeIntegralWidth();
  Value stored =
      FloatToInteger(*mode.format, scaled, width, SignednessOf(type));
  if (stored.is_poison()) return stored;
  const int64_t clamped = std::clamp<int64_t>(
      type.isSigned() ? stored.signed_bits() : stored.bits(),
      type.getStorageTypeMin(), type.getStorageTypeMax());
  return WithIntegerErrorBound(Value::Bits(clamped, width, stored.flags()),
                               1 + FloatErrorBound(scaled));
}

Value Dequantize(Machine& machine, quant::QuantizedType type,
                 Parameters parameters, const Value& stored) {
  const FloatMode mode = FloatMode::Of(type.getExpressedType());
  const Value number =
      IntegerToFloat(machine, mode, stored, SignednessOf(type));
  return Loosely(machine, FloatOp::kMul, mode,
                 Loosely(machine, FloatOp::kSub, mode, number,
                         static_cast<double>(parameters.zero_point)),
                 parameters.scale);
}

template <bool kQuantizes>
Semantics Cast(mlir::Operation* op) {
  const auto type = llvm::cast<quant::QuantizedType>(mlir::getElementTypeOrSelf(
      kQuantizes ? op->getResult(0) : op->getOperand(0)));
  return [type](Execution& execution) {
    Machine& machine = execution.machine();
    const Value& input = execution.operand(0);
    const auto convert = [&](Indices at) {
      const std::optional<Parameters> parameters = ParametersAt(type, at);
      if (!parameters) {
        execution.Unsupported("with this kind of quantisation");
        return Value();
      }
      return (kQuantizes ? Quantize : Dequantize)(
          machine, type, *parameters,
          input.is_scalar() ? input : ReadElement(machine, input, at));
    };
    execution.SetResult(input.is_scalar()
                            ? convert({})
                            : Tabulate(machine, input.shape(), convert));
  };
}

const RegisterSemantics kQuant([](SemanticsTable& table) {
  table.AddStandIn([](mlir::Type type) -> mlir::Type {
    auto quantized = llvm::dyn_cast<quant::QuantizedType>(type);
    return quantized ? quantized.getStorageType() : nullptr;
  });
  table.AddPrepared("quant.qcast", Cast<true>);
  table.AddPrepared("quant.dcast", Cast<false>);
  table.AddTranslated(
      "quant.scast", [](mlir::Operation* op, Translator& translator) {
        translator.EmitMoves(op->getResults(), op->getOperands());
      });
});

}  // namespace
}  // namespace morph::interpreter
