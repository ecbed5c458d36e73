#include "absl/strings/str_cat.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/transformations/mutating/dialects/piece_builder.h"

namespace morph::dialects {

mlir::Value ComputeInEmitC(PieceBuilder& piece, mlir::Value value) {
  Random& random = piece.random();
  const mlir::Type type = value.getType();
  if (!type.isIntOrFloat()) return nullptr;
  const auto op = [&](std::initializer_list<const char*> names,
                      mlir::ValueRange operands, mlir::Type result,
                      const llvm::Twine& attributes = "") {
    return piece.Op(llvm::Twine("emitc.") + random.Pick(names), operands,
                    result, attributes);
  };
  const auto any_integer = [&] {
    return piece.Type(random.Pick(
        {"i8", "i16", "i32", "i64", "ui8", "ui16", "ui32", "ui64"}));
  };
  const auto any_type = [&] {
    return random.Percent(75) ? any_integer()
                              : piece.Type(random.Pick({"i1", "f32", "f64"}));
  };
  const auto between = [&](int64_t low, int64_t high) {
    return piece.Constant("emitc.constant", "value",
                          piece.NumbersBetween(any_integer(), low, high));
  };
  const auto other = [&](mlir::Type wanted) {
    const mlir::Value nearby =
        random.Percent(40) ? piece.Nearby(wanted) : nullptr;
    return nearby ? nearby
                  : piece.Constant("emitc.constant", "value",
                                   piece.Numbers(wanted));
  };
  // Operands of different types bring in C's conversions.
  const auto pair = [&] {
    llvm::SmallVector<mlir::Value, 2> operands = {
        value, other(type.isFloat() || random.Coin() ? type : any_integer())};
    random.Shuffle(operands);
    return operands;
  };
  const mlir::Type truth = piece.Type("i1");
  mlir::Value result;
  switch (random.Below(type.isFloat() ? 6 : 10)) {
    case 0:
      result = op({"cast"}, value, any_type());
      break;
    case 1:
      result = op({"unary_minus", "unary_plus"}, value, type);
      break;
    case 2: {
      const std::string predicate =
          absl::StrCat("predicate = ", random.Below(6), " : i64");
      const mlir::Value holds = op({"cmp"}, pair(), truth, predicate);
      result = op({"conditional"}, {holds, value, other(type)}, type);
      break;
    }
    case 3:
      result = random.Coin() ? op({"logical_not"}, value, truth)
                             : op({"logical_and", "logical_or"}, pair(), truth);
      break;
    case 4:
      result = op({"add", "sub", "mul"}, pair(), type);
      break;
    case 5:
      result = op({"div"}, {value, between(1, 9)}, type);
      break;
    case 6:
      result = op({"rem", "div"}, {value, between(-9, -2)}, type);
      break;
    case 7:
      result = op({"bitwise_left_shift", "bitwise_right_shift"},
                  {value, between(0, 31)}, type);
      break;
    case 8:
      result = op({"bitwise_not"}, value, any_integer());
      break;
    default:
      result = op({"bitwise_and", "bitwise_or", "bitwise_xor", "add", "mul"},
                  pair(), any_integer());
  }
  // Only a signless integer can be printed; the unsigned op is then behind a
  // cast.
  const mlir::Type computed = result.getType();
  return computed.isUnsignedInteger()
             ? op({"cast"}, result, piece.Type(random.Pick({"i32", "i64"})))
             : result;
}

}  // namespace morph::dialects
