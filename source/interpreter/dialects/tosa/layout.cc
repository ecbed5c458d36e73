#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter::tosa {
namespace {

// The first operand's elements, from the indices that `redirect` makes of the
// result's.
void Rearrange(Execution& execution, Indices shape,
               llvm::function_ref<void(Shape&)> redirect) {
  Machine& machine = execution.machine();
  if (!Require(machine, !llvm::is_contained(shape, 0),
               "a result that is not empty"))
    return;
  execution.SetResult(Tabulate(machine, shape, [&](Indices indices) {
    Shape source(indices);
    redirect(source);
    return ReadElement(machine, execution.operand(0), source);
  }));
}

void Concatenate(Execution& execution) {
  const int64_t axis = AxisOf(execution.op());
  if (execution.operand_count() == 0 || !HasAxis(execution, 0, axis)) return;
  execution.SetResult(
      Concatenated(execution.machine(),
                   execution.GetAll(execution.op()->getOperands()), axis));
}

void Pad(Execution& execution) {
  Machine& machine = execution.machine();
  const Value& input = execution.operand(0);
  const Shape pads = ExtentsOf(execution, 1);
  const Value filler = OnlyElement(execution, 2);
  if (!HasRank(execution, 0, pads.size() / 2) || !machine.CheckSizes(pads))
    return;
  Shape shape(input.shape());
  for (const auto [position, pad] : llvm::enumerate(pads))
    shape[position / 2] = AddIndices(shape[position / 2], pad);
  execution.SetResult(Tabulate(machine, shape, [&](Indices indices) {
    Shape source(indices);
    for (auto [dim, index] : llvm::enumerate(source)) index -= pads[2 * dim];
    return InBounds(input.shape(), source) ? ReadElement(machine, input, source)
                                           : filler;
  }));
}

// In MLIR, one size may be -1 for whatever is left.
void Reshape(Execution& execution) {
  const Value& input = execution.operand(0);
  Shape shape = ExtentsOf(execution, 1);
  if (int64_t* rest = llvm::find(shape, -1); rest != shape.end()) {
    *rest = 1;
    *rest = std::ssize(input.elements()) /
            std::max<int64_t>(CountElements(shape).value_or(1), 1);
  }
  execution.SetResult(Reshaped(execution.machine(), input, shape));
}

void Reverse(Execution& execution) {
  const int64_t axis = AxisOf(execution.op());
  const Indices shape = execution.operand(0).shape();
  if (!HasAxis(execution, 0, axis)) return;
  Rearrange(execution, shape,
            [&](Shape& at) { at[axis] = shape[axis] - 1 - at[axis]; });
}

// In MLIR, a size of -1 reaches to the end.
void Slice(Execution& execution) {
  const Indices whole = execution.operand(0).shape();
  const Shape starts = ExtentsOf(execution, 1);
  Shape sizes = ExtentsOf(execution, 2);
  if (!HasRank(execution, 0, starts.size()) ||
      !HasRank(execution, 0, sizes.size()))
    return;
  for (auto [size, start, end] : llvm::zip(sizes, starts, whole)) {
    if (size == -1 && start >= 0) size = end - start;
  }
  if (!execution.machine().CheckSlice(whole, starts, sizes,
                                      Shape(sizes.size(), 1)))
    return;
  Rearrange(execution, sizes, [&](Shape& at) {
    for (auto [index, start] : llvm::zip(at, starts)) index += start;
  });
}

void Tile(Execution& execution) {
  const Indices tile = execution.operand(0).shape();
  Shape shape = ExtentsOf(execution, 1);
  if (!HasRank(execution, 0, shape.size()) ||
      !execution.machine().CheckSizes(shape))
    return;
  for (auto [size, own] : llvm::zip(shape, tile))
    size = CountElements({size, own}).value_or(INT64_MAX);
  Rearrange(execution, shape, [&](Shape& at) {
    for (auto [index, own] : llvm::zip(at, tile)) index %= own;
  });
}

void Transpose(Execution& execution) {
  const Shape order = IntegersOf(execution.op(), "perms");
  if (!HasRank(execution, 0, order.size())) return;
  Shape shape;
  for (const int64_t dim : order)
    shape.push_back(execution.operand(0).shape()[dim]);
  Rearrange(execution, shape, [&](Shape& at) {
    const Shape target = at;
    for (const auto [index, dim] : llvm::zip(target, order)) at[dim] = index;
  });
}

// Where the indices, the second operand, send a row.
int64_t RowFor(Execution& execution, Indices at) {
  const Value row =
      ReadElement(execution.machine(), execution.operand(1), at.take_front(2));
  execution.machine().Observe(row, UndefinedKind::kPoisonAddress);
  return row.signed_bits();
}

void Gather(Execution& execution) {
  if (!HasRank(execution, 0, 3) || !HasRank(execution, 1, 2)) return;
  const Indices values = execution.operand(0).shape();
  Rearrange(execution, {values[0], execution.operand(1).shape()[1], values[2]},
            [&](Shape& at) { at[1] = RowFor(execution, at); });
}

void Scatter(Execution& execution) {
  Machine& machine = execution.machine();
  Value result = execution.operand(0);
  const Value& rows = execution.operand(2);
  if (!HasRank(execution, 0, 3) || !HasRank(execution, 1, 2) ||
      !ExpectShape(machine, rows.shape(),
                   {result.shape()[0], execution.operand(1).shape()[1],
                    result.shape()[2]})) {
    return;
  }
  std::vector<bool> written(result.elements().size());
  machine.ForEachIndex(rows.shape(), [&](Indices at) {
    const Shape target = {at[0], RowFor(execution, at), at[2]};
    WriteElement(machine, result, target, ReadElement(machine, rows, at));
    if (machine.stopped()) return;
    auto seen = written[Linearize(result.shape(), target)];
    Require(machine, !seen, "indices that differ");
    seen = true;
  });
  execution.SetResult(std::move(result));
}

const RegisterSemantics kTosaLayout([](SemanticsTable& table) {
  const auto add = [&](llvm::StringRef name, void (*run)(Execution&)) {
    table.AddPrepared(name, [run](mlir::Operation* op) -> Semantics {
      return op->getNumOperands() > 0 && Element::Of(op->getOperand(0)) ==
                                             Element::Of(op->getResult(0))
                 ? run
                 : nullptr;
    });
  };
  add("tosa.concat", Concatenate);
  add("tosa.pad", Pad);
  add("tosa.reshape", Reshape);
  add("tosa.reverse", Reverse);
  add("tosa.slice", Slice);
  add("tosa.tile", Tile);
  add("tosa.transpose", Transpose);
  add("tosa.gather", Gather);
  add("tosa.scatter", Scatter);
  add("tosa.identity",
      [](Execution& execution) { execution.SetResult(execution.operand(0)); });
});

}  // namespace
}  // namespace morph::interpreter::tosa
