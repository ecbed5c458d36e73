// `linalg.pack` and `linalg.unpack`.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter {
namespace {

namespace linalg = mlir::linalg;

// The relation between an unpacked tensor and its packed form.
struct Packing {
  template <typename Op>
  static std::optional<Packing> Of(Op op, Execution& execution) {
    Packing packing = {.tiled_dims = op.getInnerDimsPos(),
                       .outer_order = op.getOuterDimsPerm(),
                       .tiles = execution.GetMixed(op.getStaticInnerTiles(),
                                                   op.getInnerTiles())};
    if (llvm::any_of(packing.tiles, [](int64_t tile) { return tile <= 0; })) {
      execution.Undefined(UndefinedKind::kInvalidOperand,
                          "the tile sizes " + FormatList(packing.tiles));
    }
    if (execution.stopped() || !ExpectOneElementType(execution.machine())) {
      return std::nullopt;
    }
    return packing;
  }

  // The least packed shape that holds `unpacked`.
  Shape PackedShape(llvm::ArrayRef<int64_t> unpacked) const {
    Shape outer(unpacked);
    for (const auto [dim, tile] : llvm::zip(tiled_dims, tiles)) {
      outer[dim] = llvm::divideCeilSigned(outer[dim], tile);
    }
    return Join(outer, tiles);
  }

  Shape PackedIndices(Indices unpacked) const {
    Shape outer(unpacked);
    Shape inner;
    for (const auto [dim, tile] : llvm::zip(tiled_dims, tiles)) {
      inner.push_back(outer[dim] % tile);
      outer[dim] /= tile;
    }
    return Join(outer, inner);
  }

  Shape Join(Indices outer, Indices inner) const {
    Shape joined(outer);
    for (auto [entry, dim] : llvm::zip(joined, outer_order)) entry = outer[dim];
    llvm::append_range(joined, inner);
    return joined;
  }

  llvm::ArrayRef<int64_t> tiled_dims;
  // Empty for the identity.
  llvm::ArrayRef<int64_t> outer_order;
  Shape tiles;
};

void Pack(linalg::PackOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  const std::optional<Packing> packing = Packing::Of(op, execution);
  if (!packing) return;
  const Shape shape = packing->PackedShape(source.shape());
  if (!ExpectShape(machine, execution.operand(1).shape(), shape)) return;
  for (const auto [dim, tile] :
       llvm::zip(packing->tiled_dims, packing->tiles)) {
    if (!op.getPaddingValue() && source.shape()[dim] % tile != 0) {
      execution.Undefined(UndefinedKind::kShapeMismatch,
                          "a partial tile needs a padding value");
    }
  }
  Value result = machine.MakeElements(
      shape,
      op.getPaddingValue() ? execution.Get(op.getPaddingValue()) : Value());
  machine.ForEachIndex(source.shape(), [&](Indices at) {
    WriteElement(machine, result, packing->PackedIndices(at),
                 ReadElement(machine, source, at));
  });
  execution.SetResult(result);
}

void Unpack(linalg::UnPackOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  const llvm::ArrayRef<int64_t> shape = execution.operand(1).shape();
  const std::optional<Packing> packing = Packing::Of(op, execution);
  if (!packing) return;
  // The source may have more tiles than the result needs.
  Shape needed = packing->PackedShape(shape);
  for (size_t outer = 0; outer < shape.size(); ++outer) {
    const int64_t dim =
        packing->outer_order.empty() ? outer : packing->outer_order[outer];
    if (llvm::is_contained(packing->tiled_dims, dim)) {
      needed[outer] = std::max(needed[outer], source.shape()[outer]);
    }
  }
  if (!ExpectShape(machine, source.shape(), needed)) return;
  execution.SetResult(Tabulate(machine, shape, [&](Indices at) {
    return ReadElement(machine, source, packing->PackedIndices(at));
  }));
}

const RegisterSemantics kLinalgRelayout([](SemanticsTable& table) {
  table.Add(Pack);
  table.Add(Unpack);
});

}  // namespace
}  // namespace morph::interpreter
