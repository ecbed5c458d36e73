#include "absl/strings/str_cat.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/transformations/mutating/dialects/piece_builder.h"

namespace morph::dialects {

// There and back, with new parameters.
mlir::Value ComputeInQuant(PieceBuilder& piece, mlir::Value value) {
  Random& random = piece.random();
  const mlir::Type type = value.getType();
  auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type);
  if (!(tensor ? tensor.getElementType() : type).isF32()) return nullptr;
  const auto parameters = [&] {
    const char* scale = random.Pick({"0.1", "0.25", "1.0", "3.0"});
    return absl::StrCat(scale, ":", random.Between(0, 9));
  };
  std::string text = absl::StrCat(
      "!quant.uniform<",
      random.Pick({"i8", "i16", "i32", "u8", "u16", "i8<-8:7>"}), ":f32");
  if (tensor && tensor.hasStaticShape() && tensor.getRank() > 0 &&
      tensor.getShape().back() > 0 && tensor.getShape().back() < 9 &&
      random.Coin()) {
    absl::StrAppend(&text, ":", tensor.getRank() - 1, ", {", parameters());
    for (int64_t channel = 1; channel < tensor.getShape().back(); ++channel)
      absl::StrAppend(&text, ", ", parameters());
    text += "}>";
  } else {
    absl::StrAppend(&text, ", ", parameters(), ">");
  }
  const mlir::Type stored =
      tensor ? tensor.clone(piece.Type(text)) : piece.Type(text);
  return piece.Op("quant.dcast", piece.Op("quant.qcast", value, stored), type);
}

}  // namespace morph::dialects
