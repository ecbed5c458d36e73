// The vector ops that load and store without padding or permutation.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/dialects/vector/masks.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/shapes.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace vector = mlir::vector;

void CheckStatedAlignment(Machine& machine, const Value& base, Indices place,
                          std::optional<uint64_t> alignment) {
  if (!alignment || base.kind() != Value::Kind::kMemRef) return;
  const MemRef& memref = base.memref();
  if (!RelyOnAlignment(machine, memref, memref.Position(place), *alignment)) {
    machine.Undefined(
        UndefinedKind::kMisalignedAccess,
        "the op states an alignment of " + llvm::Twine(*alignment));
  }
}

// Where the lanes of a load or store lie in a memref.
enum class LanePlacement : uint8_t {
  // Each at its own offset. Past the end of a dimension, what happens is up to
  // the target, as long as it is within the allocation.
  kUnmasked,
  kMasked,
  // The enabled lanes of each row follow each other.
  kCompressed,
};

// Visits each enabled lane, with its position in the memref.
template <typename Op>
void ForEachMemoryLane(
    Op op, Execution& execution, LanePlacement placement, const Value* mask,
    llvm::function_ref<void(int64_t lane, int64_t position)> visit) {
  Machine& machine = execution.machine();
  const Value& base = execution.Get(op.getBase());
  const MemRef& memref = base.memref();
  const Shape start = execution.GetIndices(op.getIndices());
  // With vectors as its elements, the memref has just one lane.
  const Shape shape = memref.element.type == op.getVectorType()
                          ? Shape()
                          : VectorShape(machine, op.getVectorType());
  if (shape.size() > start.size() && CountElements(shape) != 1) {
    execution.Unsupported("with a vector of higher rank than the memref");
  }
  int64_t lane = -1;
  int64_t enabled_in_row = 0;
  machine.ForEachIndex(shape, [&](Indices at) {
    if (!at.empty() && at.back() == 0) enabled_in_row = 0;
    if (!IsLaneEnabled(machine, mask, ++lane)) return;
    CheckStatedAlignment(machine, base, start, op.getAlignment());
    Shape steps(at);
    if (placement == LanePlacement::kCompressed && !steps.empty()) {
      steps.back() = enabled_in_row++;
    }
    Shape place = start;
    for (auto [index, step] :
         llvm::zip(llvm::reverse(place), llvm::reverse(steps))) {
      index = AddIndices(index, step);
    }
    if (!InBounds(memref.sizes, place)) {
      if (placement != LanePlacement::kUnmasked || memref.has_hidden_layout ||
          !InBounds(memref.sizes, start)) {
        machine.CheckIndices(memref.sizes, place);
        return;
      }
      machine.TaintControl(kOpenChoice);
    }
    visit(lane, memref.Position(place));
  });
}

// `result` supplies the lanes that are not loaded.
template <typename Op>
void LoadLanes(Op op, Execution& execution, LanePlacement placement,
               const Value* mask, Value result) {
  const MemRef& memref = execution.Get(op.getBase()).memref();
  const bool is_whole = memref.element.type == op.getVectorType();
  ForEachMemoryLane(op, execution, placement, mask,
                    [&](int64_t lane, int64_t position) {
                      (is_whole ? result : result.MutableElements()[lane]) =
                          LoadAt(execution.machine(), memref, position);
                    });
  execution.SetResult(std::move(result));
}

template <typename Op>
void StoreLanes(Op op, Execution& execution, LanePlacement placement,
                const Value* mask) {
  const MemRef& memref = execution.Get(op.getBase()).memref();
  const Value& stored = execution.Get(op.getValueToStore());
  const bool is_whole = memref.element.type == op.getVectorType();
  ForEachMemoryLane(op, execution, placement, mask,
                    [&](int64_t lane, int64_t position) {
                      StoreAt(execution.machine(), memref, position,
                              is_whole ? stored : stored.elements()[lane]);
                    });
}

void VectorLoad(vector::LoadOp op, Execution& execution) {
  Machine& machine = execution.machine();
  LoadLanes(op, execution, LanePlacement::kUnmasked, nullptr,
            machine.MakeElements(VectorShape(machine, op.getType()), Value()));
}

void VectorStore(vector::StoreOp op, Execution& execution) {
  StoreLanes(op, execution, LanePlacement::kUnmasked, nullptr);
}

template <typename Op, LanePlacement kPlacement>
void LoadUnderMask(Op op, Execution& execution) {
  LoadLanes(op, execution, kPlacement, &execution.Get(op.getMask()),
            execution.Get(op.getPassThru()));
}

template <typename Op, LanePlacement kPlacement>
void StoreUnderMask(Op op, Execution& execution) {
  StoreLanes(op, execution, kPlacement, &execution.Get(op.getMask()));
}

// The indices in `base` of one lane of a gather or scatter. In a tensor or a
// contiguous memref, an index past the last dimension goes on into other rows.
Shape GatheredPlace(Machine& machine, const Value& base, Indices start,
                    const Value& offset, std::optional<uint64_t> alignment) {
  Shape place(start);
  if (!machine.Observe(offset, UndefinedKind::kPoisonAddress)) return place;
  const llvm::APInt wide = offset.ToInteger();
  const int64_t step = wide.trySExtValue().value_or(INT64_MAX);
  if (place.empty()) {
    machine.CheckIndices({1}, step);
    return place;
  }
  place.back() = AddIndices(place.back(), step);
  const llvm::ArrayRef<int64_t> shape = base.shape();
  if (InBounds(shape, start) &&
      (base.kind() != Value::Kind::kMemRef || base.memref().IsContiguous())) {
    for (size_t dim = place.size() - 1; dim > 0; --dim) {
      place[dim - 1] = AddIndices(
          place[dim - 1], llvm::divideFloorSigned(place[dim], shape[dim]));
      place[dim] = llvm::mod(place[dim], shape[dim]);
    }
  }
  if (machine.CheckIndices(shape, place)) {
    CheckStatedAlignment(machine, base, place, alignment);
  }
  return place;
}

void VectorGather(vector::GatherOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& base = execution.Get(op.getBase());
  const Shape start = execution.GetIndices(op.getOffsets());
  const Value& offsets = execution.Get(op.getIndices());
  const Value& mask = execution.Get(op.getMask());
  const Value& pass_through = execution.Get(op.getPassThru());
  const Value* outer_mask = EnclosingMask(execution);
  int64_t lane = -1;
  execution.SetResult(Tabulate(machine, pass_through.shape(), [&](Indices at) {
    const Value& passed = pass_through.elements()[++lane];
    if (!IsLaneEnabled(machine, outer_mask, lane)) {
      return passed.WithFlags(kOpenChoice);
    }
    if (!IsLaneEnabled(machine, &mask, lane)) return passed;
    return ReadElement(
        machine, base,
        GatheredPlace(machine, base, start, ReadElement(machine, offsets, at),
                      op.getAlignment()));
  }));
}

void VectorScatter(vector::ScatterOp op, Execution& execution) {
  Machine& machine = execution.machine();
  Value base = execution.Get(op.getBase());
  const Shape start = execution.GetIndices(op.getOffsets());
  const Value& offsets = execution.Get(op.getIndices());
  const Value& mask = execution.Get(op.getMask());
  const Value& stored = execution.Get(op.getValueToStore());
  std::set<int64_t> seen;
  machine.ForEachIndex(stored.shape(), [&](Indices at) {
    if (!IsLaneEnabled(machine, &mask, Linearize(stored.shape(), at))) return;
    const Shape place =
        GatheredPlace(machine, base, start, ReadElement(machine, offsets, at),
                      op.getAlignment());
    if (!seen.insert(Linearize(base.shape(), place)).second) {
      execution.Undefined(UndefinedKind::kFalseAssumption,
                          "the index " + FormatList(place) + " repeats");
    }
    WriteElement(machine, base, place, ReadElement(machine, stored, at));
  });
  execution.SetResult(std::move(base));
}

void VectorTypeCast(vector::TypeCastOp op, Execution& execution) {
  const mlir::MemRefType type = op.getResultMemRefType();
  MemRef view = execution.operand(0).memref();
  view.base = view.ByteOffset(std::exchange(view.offset, 0));
  view.sizes = Shape(type.getShape());
  view.strides = RowMajorStrides(view.sizes);
  view.element = ElementLayout::Of(execution.machine(), type.getElementType());
  execution.SetResult(Value::Of(std::move(view)));
}

const RegisterSemantics kVectorMemory([](SemanticsTable& table) {
  using enum LanePlacement;
  table.Add(VectorLoad);
  table.Add(VectorStore);
  table.Add(LoadUnderMask<vector::MaskedLoadOp, kMasked>);
  table.Add(StoreUnderMask<vector::MaskedStoreOp, kMasked>);
  table.Add(LoadUnderMask<vector::ExpandLoadOp, kCompressed>);
  table.Add(StoreUnderMask<vector::CompressStoreOp, kCompressed>);
  table.Add(VectorGather);
  table.Add(VectorScatter);
  table.Add(VectorTypeCast);
});

}  // namespace
}  // namespace morph::interpreter
