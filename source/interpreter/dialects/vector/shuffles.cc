// The vector ops that rearrange elements, or their bits.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace vector = mlir::vector;

Shape ResultVectorShape(const Execution& execution) {
  return VectorShape(
      execution.machine(),
      llvm::cast<mlir::VectorType>(execution.op()->getResult(0).getType()));
}

void VectorBroadcast(vector::BroadcastOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  const Shape shape = ResultVectorShape(execution);
  if (!llvm::isa<mlir::VectorType>(op.getSourceType())) {
    execution.SetResult(machine.MakeElements(shape, source));
    return;
  }
  execution.SetResult(Tabulate(machine, shape, [&](Indices at) {
    Shape place(at.take_back(source.shape().size()));
    for (auto [index, size] : llvm::zip(place, source.shape())) {
      if (size == 1) index = 0;
    }
    return ReadElement(machine, source, place);
  }));
}

void VectorTranspose(vector::TransposeOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const llvm::ArrayRef<int64_t> permutation = op.getPermutation();
  Shape place(permutation.size());
  execution.SetResult(
      Tabulate(machine, ResultVectorShape(execution), [&](Indices at) {
        for (const auto [dim, index] : llvm::zip(permutation, at)) {
          place[dim] = index;
        }
        return ReadElement(machine, execution.operand(0), place);
      }));
}

void VectorShapeCast(vector::ShapeCastOp /*op*/, Execution& execution) {
  execution.SetResult(Reshaped(execution.machine(), execution.operand(0),
                               ResultVectorShape(execution)));
}

void VectorShuffle(vector::ShuffleOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Shape shape = ResultVectorShape(execution);
  const llvm::ArrayRef<Value> first = execution.operand(0).elements();
  const llvm::ArrayRef<Value> second = execution.operand(1).elements();
  const llvm::ArrayRef<int64_t> mask = op.getMask();
  Value poison = MakePoison(machine, op.getType().getElementType());
  execution.SetResult(Tabulate(machine, shape, [&](Indices at) {
    Shape place(at);
    place.front() = mask[at.front()];
    if (place.front() == vector::ShuffleOp::kPoisonIndex) return poison;
    const size_t position = Linearize(shape, place);
    return position < first.size() ? first[position]
                                   : second[position - first.size()];
  }));
}

// Rows have even lengths, so these two can work on row-major positions.
void VectorInterleave(vector::InterleaveOp /*op*/, Execution& execution) {
  size_t next = 0;
  execution.SetResult(
      Tabulate(execution.machine(), ResultVectorShape(execution), [&](Indices) {
        const size_t position = next++;
        return execution.operand(position % 2).elements()[position / 2];
      }));
}

void VectorDeinterleave(vector::DeinterleaveOp /*op*/, Execution& execution) {
  const llvm::ArrayRef<Value> source = execution.operand(0).elements();
  for (const size_t parity : {0, 1}) {
    size_t next = 0;
    execution.SetResult(
        parity,
        Tabulate(execution.machine(), ResultVectorShape(execution),
                 [&](Indices) { return source[(2 * next++) + parity]; }));
  }
}

// The first element holds the lowest bits, as on a little-endian target.
void VectorBitCast(vector::BitCastOp op, Execution& execution) {
  const llvm::ArrayRef<Value> source = execution.operand(0).elements();
  const Shape shape = ResultVectorShape(execution);
  const uint64_t from = ScalarWidth(op.getSourceVectorType());
  const uint64_t to = ScalarWidth(op.getType());
  if (from == 0 || to == 0 ||
      source.size() * from != llvm::SaturatingMultiply<uint64_t>(
                                  CountElements(shape).value_or(0), to)) {
    execution.Unsupported("between vectors of different or unknown sizes");
    return;
  }
  uint64_t next_bit = 0;
  execution.SetResult(Tabulate(execution.machine(), shape, [&](Indices) {
    llvm::APInt bits(to, 0);
    Flags flags = 0;
    for (uint64_t filled = 0; filled < to;) {
      const Value& part = source[next_bit / from];
      const uint64_t skipped = next_bit % from;
      const uint64_t count = std::min(from - skipped, to - filled);
      bits.insertBits(part.ToInteger().extractBits(count, skipped), filled);
      flags |= Derived(part.flags());
      filled += count;
      next_bit += count;
    }
    return Value::Integer(bits, flags);
  }));
  execution.machine().Charge(std::ssize(source));
}

const RegisterSemantics kVectorShuffles([](SemanticsTable& table) {
  table.Add(VectorBroadcast);
  table.Add(VectorTranspose);
  table.Add(VectorShapeCast);
  table.Add(VectorShuffle);
  table.Add(VectorInterleave);
  table.Add(VectorDeinterleave);
  table.Add(VectorBitCast);
});

}  // namespace
}  // namespace morph::interpreter
