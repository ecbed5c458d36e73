#include "source/interpreter/dialects/emitc/arithmetic_types.h"

#include "source/interpreter/values/types.h"

namespace morph::interpreter::emitc {

std::optional<Arithmetic> Arithmetic::Of(mlir::Type type) {
  const unsigned width = ScalarWidth(type);
  if (width == 0 || width > 64 || llvm::isa<mlir::ShapedType>(type))
    return std::nullopt;
  return Arithmetic{
      .width = width,
      .is_unsigned = width == 1 || type.isUnsignedInteger() || type.isIndex() ||
                     type.getAbstractType().getName() == "emitc.size_t",
      .format = FloatFormat(type)};
}

Arithmetic Arithmetic::Promoted() const {
  return format || width >= 32 ? *this : Arithmetic{.width = 32};
}

Arithmetic Arithmetic::CommonWith(Arithmetic other) const {
  const auto rank = [](const Arithmetic& type) {
    return std::tuple(type.format != nullptr, type.width, type.is_unsigned);
  };
  return std::ranges::max(Promoted(), other.Promoted(), {}, rank);
}

Value Convert(Machine& machine, const Value& value, Arithmetic from,
              Arithmetic to) {
  if (from.width == to.width && from.format == to.format) return value;
  if (to.width == 1) {
    const Value zero = Value::Bits(0, from.width);
    return from.format
               ? CompareFloats(FloatPredicate::kUne, {from.format}, value, zero)
               : CompareIntegers(IntegerPredicate::kNe, value, zero);
  }
  if (from.format) {
    return to.format
               ? ConvertFloat(machine, *from.format, {to.format}, value)
               : FloatToInteger(*from.format, value, to.width, to.signedness());
  }
  return to.format
             ? IntegerToFloat(machine, {to.format}, value, from.signedness())
             : ResizeInteger(value, to.width, from.signedness());
}

}  // namespace morph::interpreter::emitc
