#include "absl/strings/str_cat.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/transformations/mutating/dialects/piece_builder.h"

namespace morph::dialects {

mlir::Value ComputeInGpu(PieceBuilder& piece, mlir::Value value) {
  Random& random = piece.random();
  const mlir::Type type = value.getType();
  if (type.isIndex()) {
    const std::string dimension = absl::StrCat(
        "dimension = #gpu<dim ", random.Pick({"x", "x", "y", "z"}), ">");
    const mlir::Value id =
        piece.Op(random.Pick({"gpu.thread_id", "gpu.block_id", "gpu.global_id",
                              "gpu.block_dim", "gpu.grid_dim"}),
                 {}, type, dimension);
    return piece.Op("arith.minui", {value, id}, type);
  }
  if (!type.isSignlessInteger(32) && !type.isF32()) return nullptr;
  if (random.Percent(30)) piece.Op("gpu.barrier", {}, {});
  if (random.Percent(30)) {
    const auto number = [&](int64_t n) {
      return piece.Constant("arith.constant", "value",
                            piece.builder().getI32IntegerAttr(n));
    };
    return piece.Op("gpu.shuffle", {value, number(0), number(32)},
                    {type, piece.Type("i1")},
                    random.Pick({"mode = #gpu<shuffle_mode idx>",
                                 "mode = #gpu<shuffle_mode xor>"}));
  }
  const std::string kind =
      type.isF32()
          ? random.Pick({"add", "mul", "maximumf", "minnumf"})
          : random.Pick({"add", "mul", "and", "or", "xor", "minsi", "maxui"});
  return piece.Op(random.Pick({"gpu.all_reduce", "gpu.subgroup_reduce"}), value,
                  type, "uniform, op = #gpu<all_reduce_op " + kind + ">");
}

}  // namespace morph::dialects
