#include "absl/strings/str_cat.h"
#include "source/transformations/mutating/dialects/tosa_builder.h"

namespace morph::dialects {

namespace {

mlir::Type ElementOf(mlir::Value tensor) {
  return TensorOf(tensor).getElementType();
}

// One that broadcasts to the tensor's.
mlir::Type PartnerType(TosaBuilder& tosa, mlir::Value tensor) {
  Sizes shape(TensorOf(tensor).getShape());
  for (int64_t& size : shape) size = tosa.random.Percent(20) ? 1 : size;
  return TensorOf(tensor).clone(shape);
}

llvm::SmallVector<mlir::Value, 3> WithPartner(TosaBuilder& tosa,
                                              mlir::Value tensor) {
  llvm::SmallVector<mlir::Value, 3> operands = {
      tensor, tosa.Any(PartnerType(tosa, tensor))};
  tosa.random.Shuffle(operands);
  return operands;
}

mlir::Value AsNumbers(TosaBuilder& tosa, mlir::Value tensor) {
  return ElementOf(tensor).isFloat() ? tensor : tosa.Cast(tensor, "i32");
}

mlir::Value Unary(TosaBuilder& tosa, mlir::Value x) {
  Random& random = tosa.random;
  if (ElementOf(x).isInteger(1)) return tosa.Op("logical_not", x, x.getType());
  if (ElementOf(x).isFloat()) {
    return tosa.Op(
        random.Pick({"abs", "ceil", "floor", "exp", "log", "rsqrt",
                     "reciprocal", "sigmoid", "tanh", "erf", "sin", "cos"}),
        x, x.getType());
  }
  if (random.Coin()) return tosa.Op("bitwise_not", x, x.getType());
  x = AsNumbers(tosa, x);
  return tosa.Op(random.Pick({"abs", "clz"}), x, x.getType());
}

mlir::Value Arithmetic(TosaBuilder& tosa, mlir::Value x) {
  x = AsNumbers(tosa, x);
  if (tosa.random.Coin())
    return tosa.Op(tosa.random.Pick({"add", "sub"}), WithPartner(tosa, x),
                   x.getType());
  return tosa.Op(tosa.random.Pick({"maximum", "minimum"}), WithPartner(tosa, x),
                 x.getType(), tosa.NanMode());
}

mlir::Value Multiply(TosaBuilder& tosa, mlir::Value x) {
  if (ElementOf(x).isInteger(1)) return nullptr;
  llvm::SmallVector<mlir::Value, 3> operands = WithPartner(tosa, x);
  operands.push_back(tosa.Between(
      tosa.Tensor({1}, "i8"), 0,
      ElementOf(x).isInteger(32) ? tosa.random.Pick({0, 3, 40}) : 0));
  return tosa.Op("mul", operands,
                 ElementOf(x).isFloat()
                     ? x.getType()
                     : tosa.Tensor(TensorOf(x).getShape(), "i32"));
}

mlir::Value DivideOrRaise(TosaBuilder& tosa, mlir::Value x) {
  x = AsNumbers(tosa, x);
  const mlir::Value positive = tosa.Between(PartnerType(tosa, x), 1, 5);
  if (ElementOf(x).isFloat()) return tosa.Op("pow", {positive, x}, x.getType());
  return tosa.Op(
      "intdiv",
      {x, tosa.random.Coin() ? positive
                             : tosa.Between(positive.getType(), -5, -1)},
      x.getType());
}

mlir::Value Bitwise(TosaBuilder& tosa, mlir::Value x) {
  if (ElementOf(x).isFloat()) return nullptr;
  return tosa.Op(
      absl::StrCat(ElementOf(x).isInteger(1) ? "logical_" : "bitwise_",
                   tosa.random.Pick({"and", "or", "xor"})),
      WithPartner(tosa, x), x.getType());
}

mlir::Value Shift(TosaBuilder& tosa, mlir::Value x) {
  if (ElementOf(x).isFloat() || ElementOf(x).isInteger(1)) return nullptr;
  const mlir::Value distance = tosa.Between(
      PartnerType(tosa, x), 0, ElementOf(x).getIntOrFloatBitWidth() - 1);
  if (tosa.random.Coin())
    return tosa.Op(
        tosa.random.Pick({"logical_left_shift", "logical_right_shift"}),
        {x, distance}, x.getType());
  return tosa.Op("arithmetic_right_shift", {x, distance}, x.getType(),
                 tosa.random.Pick({"round = true", "round = false"}));
}

mlir::Value CompareAndSelect(TosaBuilder& tosa, mlir::Value x) {
  x = AsNumbers(tosa, x);
  const mlir::Value holds =
      tosa.Op(tosa.random.Pick({"equal", "greater", "greater_equal"}),
              WithPartner(tosa, x), tosa.Tensor(TensorOf(x).getShape(), "i1"));
  if (tosa.random.Percent(30)) return holds;
  const auto arms = WithPartner(tosa, x);
  return tosa.Op("select", {holds, arms[0], arms[1]}, x.getType());
}

mlir::Value Negate(TosaBuilder& tosa, mlir::Value x) {
  if (ElementOf(x).isInteger(1)) return nullptr;
  return tosa.Op(
      "negate", {x, tosa.ZeroPoint(ElementOf(x)), tosa.ZeroPoint(ElementOf(x))},
      x.getType());
}

mlir::Value Clamp(TosaBuilder& tosa, mlir::Value x) {
  if (!ElementOf(x).isInteger(16)) x = tosa.AsActivations(x);
  std::array<mlir::Attribute, 2> bounds = {tosa.piece.Numbers(ElementOf(x)),
                                           tosa.piece.Numbers(ElementOf(x))};
  std::ranges::sort(bounds, {}, [](mlir::Attribute bound) {
    auto number = llvm::dyn_cast<mlir::FloatAttr>(bound);
    return number ? number.getValueAsDouble()
                  : static_cast<double>(
                        llvm::cast<mlir::IntegerAttr>(bound).getInt());
  });
  const FuzzerContext& context = tosa.piece.context();
  return tosa.Op("clamp", x, x.getType(),
                 absl::StrCat("min_val = ", context.Spell(bounds[0]),
                              ", max_val = ", context.Spell(bounds[1]), ", ",
                              tosa.NanMode()));
}

mlir::Value Convert(TosaBuilder& tosa, mlir::Value x) {
  return tosa.Cast(x,
                   tosa.random.Pick({"i1", "i8", "i16", "i32", "f16", "f32"}));
}

mlir::Value Rescale(TosaBuilder& tosa, mlir::Value x) {
  if (!ElementOf(x).isInteger(8) && !ElementOf(x).isInteger(16) &&
      !ElementOf(x).isInteger(32))
    return nullptr;
  Random& random = tosa.random;
  const Sizes shape(TensorOf(x).getShape());
  const bool is_32 = random.Percent(70);
  const bool per_channel = !shape.empty() && random.Percent(30);
  const int64_t channels = per_channel ? shape.back() : 1;
  const int bits = is_32 ? 31 : 15;
  const char* element = random.Pick({"i8", "i16", "i32"});
  return tosa.Op(
      "rescale",
      {x,
       tosa.Between(tosa.Tensor(channels, is_32 ? "i32" : "i16"), 0,
                    (int64_t{1} << bits) - 1),
       tosa.Between(tosa.Tensor(channels, "i8"), bits - 4, bits + 4),
       tosa.ZeroPoint(ElementOf(x)), tosa.ZeroPoint(tosa.piece.Type(element))},
      tosa.Tensor(shape, element),
      llvm::formatv("scale32 = {0}, per_channel = {1}, rounding_mode = "
                    "#tosa.rounding_mode<{2}_ROUND>, "
                    "input_unsigned = false, output_unsigned = false",
                    is_32, per_channel,
                    is_32 && random.Coin() ? "DOUBLE" : "SINGLE"));
}

mlir::Value Table(TosaBuilder& tosa, mlir::Value x) {
  if (ElementOf(x).isInteger(8))
    return tosa.Op("table",
                   {x, tosa.Between(tosa.Tensor(256, "i8"), -128, 127)},
                   x.getType());
  if (!ElementOf(x).isInteger(16)) return nullptr;
  return tosa.Op("table",
                 {x, tosa.Between(tosa.Tensor(513, "i16"), -16000, 16000)},
                 tosa.Tensor(TensorOf(x).getShape(), "i32"));
}

}  // namespace

llvm::ArrayRef<TosaRecipe> ElementwiseRecipes() {
  static constexpr TosaRecipe kRecipes[] = {
      Unary,         Unary,   Arithmetic, Arithmetic,       Multiply,
      DivideOrRaise, Bitwise, Shift,      CompareAndSelect, Negate,
      Clamp,         Convert, Convert,    Rescale,          Table};
  return kRecipes;
}

}  // namespace morph::dialects
