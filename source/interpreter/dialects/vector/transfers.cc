// `vector.transfer_read` and `vector.transfer_write`.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/vector/masks.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace vector = mlir::vector;

// The lowering may assume that vector indices fit in 32 bits. One at the very
// end of `index` is judged all the same, since that is where passes overflow.
bool NeedsWideIndex(int64_t index) {
  return !llvm::isInt<32>(index) && index < INT64_MAX - INT32_MAX;
}

// A lane is one element of the memref or tensor. If that is a vector, it takes
// up the trailing dimensions of the transferred one.
class TransferLanes {
 public:
  enum class State : uint8_t { kAccessed, kMaskedOff, kBeyondEnd };

  template <typename Op>
  TransferLanes(Op op, Execution& execution)
      : machine_(execution.machine()),
        base_shape_(execution.Get(op.getBase()).shape()),
        start_(execution.GetIndices(op.getIndices())),
        shape_(VectorShape(machine_, op.getVectorType())),
        own_mask_(op.getMask() ? &execution.Get(op.getMask()) : nullptr),
        outer_mask_(EnclosingMask(execution)) {
    if (llvm::any_of(start_, NeedsWideIndex))
      machine_.TaintControl(kOpenChoice);
    const mlir::AffineMap map = op.getPermutationMap();
    const mlir::VectorType type = op.getVectorType();
    mlir::Type lane_type = type.getElementType();
    const size_t rank = map.getNumResults();
    if (llvm::isa<mlir::VectorType>(op.getShapedType().getElementType())) {
      lane_type =
          mlir::VectorType::get(type.getShape().drop_front(rank), lane_type,
                                type.getScalableDims().drop_front(rank));
    }
    if (lane_type != op.getShapedType().getElementType()) {
      execution.Unsupported("between different element types");
      return;
    }
    shape_.truncate(rank);
    for (const auto [dim, result] : llvm::enumerate(map.getResults())) {
      if (auto moved = llvm::dyn_cast<mlir::AffineDimExpr>(result)) {
        axes_.push_back({dim, moved.getPosition(), op.isDimInBounds(dim)});
      }
    }
    // The mask has these dimensions, in the order of the base.
    llvm::sort(axes_, [](const Axis& lhs, const Axis& rhs) {
      return lhs.base_dim < rhs.base_dim;
    });
  }

  const Shape& shape() const { return shape_; }

  // Sets `place` to the lane's indices in the base.
  State Locate(Indices lane, Shape& place) const {
    place = start_;
    int64_t mask_lane = 0;
    for (const Axis& axis : axes_) {
      const int64_t step = lane[axis.vector_dim];
      mask_lane = (mask_lane * shape_[axis.vector_dim]) + step;
      place[axis.base_dim] = AddIndices(place[axis.base_dim], step);
    }
    if (!IsLaneEnabled(machine_, outer_mask_, mask_lane) ||
        !IsLaneEnabled(machine_, own_mask_, mask_lane)) {
      return State::kMaskedOff;
    }
    if (InBounds(base_shape_, place)) return State::kAccessed;
    // Only the end of a dimension that is not `in_bounds` may be passed.
    Shape allowed(base_shape_);
    Shape clamped = place;
    for (const Axis& axis : axes_) {
      if (axis.in_bounds || place[axis.base_dim] < 0) continue;
      allowed[axis.base_dim] = 1;
      clamped[axis.base_dim] = 0;
    }
    if (!InBounds(allowed, clamped)) machine_.CheckIndices(base_shape_, place);
    return State::kBeyondEnd;
  }

 private:
  // A dimension of the vector that is not a broadcast.
  struct Axis {
    size_t vector_dim;
    unsigned base_dim;
    bool in_bounds;
  };

  Machine& machine_;
  Shape base_shape_;
  Shape start_;
  Shape shape_;
  const Value* own_mask_;
  const Value* outer_mask_;
  llvm::SmallVector<Axis, 4> axes_;
};

void TransferRead(vector::TransferReadOp op, Execution& execution) {
  using State = TransferLanes::State;
  Machine& machine = execution.machine();
  const TransferLanes lanes(op, execution);
  const Value& padding = execution.Get(op.getPadding());
  const Value* pass_through = EnclosingPassThrough(execution);
  const bool has_vector_lanes =
      llvm::isa<mlir::VectorType>(op.getPadding().getType());
  Value result =
      machine.MakeElements(VectorShape(machine, op.getVectorType()), Value());
  const llvm::MutableArrayRef<Value> scalars = result.MutableElements();
  size_t next = 0;
  Shape place;
  machine.ForEachIndex(lanes.shape(), [&](Indices lane) {
    const State state = lanes.Locate(lane, place);
    const Value element =
        state == State::kAccessed
            ? ReadElement(machine, execution.operand(0), place)
            : padding;
    for (const Value& scalar :
         has_vector_lanes ? element.elements() : llvm::ArrayRef(element)) {
      scalars[next] = state == State::kMaskedOff && pass_through != nullptr
                          ? pass_through->elements()[next]
                          : scalar;
      ++next;
    }
  });
  execution.SetResult(std::move(result));
}

void TransferWrite(vector::TransferWriteOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const TransferLanes lanes(op, execution);
  if (execution.stopped()) return;
  const Value& stored = execution.operand(0);
  const llvm::ArrayRef<int64_t> lane_shape =
      stored.shape().drop_front(lanes.shape().size());
  const int64_t lane_size = *CountElements(lane_shape);
  const bool has_vector_lanes =
      llvm::isa<mlir::VectorType>(op.getShapedType().getElementType());
  Value base = execution.Take(op.getBase());
  Shape place;
  machine.ForEachIndex(lanes.shape(), [&](Indices lane) {
    if (lanes.Locate(lane, place) != TransferLanes::State::kAccessed) return;
    const llvm::ArrayRef<Value> scalars = stored.elements().slice(
        Linearize(lanes.shape(), lane) * lane_size, lane_size);
    WriteElement(machine, base, place,
                 has_vector_lanes ? Value::Elements(lane_shape, scalars.vec())
                                  : scalars.front());
  });
  execution.SetResult(std::move(base));
}

const RegisterSemantics kVectorTransfers([](SemanticsTable& table) {
  table.Add(TransferRead);
  table.Add(TransferWrite);
});

}  // namespace
}  // namespace morph::interpreter
