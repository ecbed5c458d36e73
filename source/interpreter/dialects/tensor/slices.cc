// The tensor ops that read or replace slices.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "source/interpreter/dialects/common/shaped_elements.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter {
namespace {

namespace tensor = mlir::tensor;

struct TensorSlice {
  // The place in the whole tensor of the slice's element `at`.
  Shape Locate(Indices at) const {
    Shape indices = offsets;
    for (auto [index, step, stride] : llvm::zip(indices, at, strides)) {
      index += step * stride;
    }
    return indices;
  }

  Shape offsets;
  Shape sizes;
  Shape strides;
  // `sizes`, without the dimensions that a rank-reducing op drops.
  Shape reduced_sizes;
};

// Ends the run unless the slice lies within `whole`.
template <typename Op>
std::optional<TensorSlice> GetTensorSlice(Op op, Execution& execution,
                                          const Value& whole,
                                          mlir::RankedTensorType slice_type) {
  TensorSlice slice = {
      .offsets = execution.GetMixed(op.getStaticOffsets(), op.getOffsets()),
      .sizes = execution.GetMixed(op.getStaticSizes(), op.getSizes()),
      .strides = execution.GetMixed(op.getStaticStrides(), op.getStrides())};
  if (!execution.machine().CheckSlice(whole.shape(), slice.offsets, slice.sizes,
                                      slice.strides)) {
    return std::nullopt;
  }
  llvm::ArrayRef<int64_t> kept = slice_type.getShape();
  for (const auto [stated, size] :
       llvm::zip(op.getStaticSizes(), slice.sizes)) {
    if (stated == 1 && (kept.empty() || kept.front() != 1)) continue;
    slice.reduced_sizes.push_back(size);
    if (!kept.empty()) kept = kept.drop_front();
  }
  return slice;
}

void TensorExtractSlice(tensor::ExtractSliceOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  const auto slice = GetTensorSlice(op, execution, source, op.getType());
  if (!slice) return;
  Shape at(slice->sizes.size(), 0);
  execution.SetResult(Tabulate(machine, slice->reduced_sizes, [&](Indices) {
    Value element = ReadElement(machine, source, slice->Locate(at));
    NextIndex(slice->sizes, at);
    return element;
  }));
}

void TensorInsertSlice(tensor::InsertSliceOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  const auto slice =
      GetTensorSlice(op, execution, execution.operand(1), op.getSourceType());
  if (!slice || !ExpectShape(machine, source.shape(), slice->reduced_sizes)) {
    return;
  }
  // With a stride of zero, several elements compete for one place.
  Flags taint = 0;
  for (const auto [size, stride] : llvm::zip(slice->sizes, slice->strides)) {
    if (size > 1 && stride == 0) taint = kOpenChoice;
  }
  if (taint != 0) machine.NoteMayBeUndefined();
  Value result = execution.Take(op.getDest());
  const Value* next = source.elements().data();
  machine.ForEachIndex(slice->sizes, [&](Indices at) {
    WriteElement(machine, result, slice->Locate(at), next++->WithFlags(taint));
  });
  execution.SetResult(std::move(result));
}

// The slices that `tensor.gather` and `tensor.scatter` address: each tuple in
// `coordinates` fixes the dimensions `dims` of a tensor of shape `whole`.
class CoordinateSlices {
 public:
  CoordinateSlices(const Value& coordinates, llvm::ArrayRef<int64_t> dims,
                   llvm::ArrayRef<int64_t> whole)
      : coordinates_(coordinates), dims_(dims), whole_(whole) {}

  // The shape of all slices together, with or without their unit dimensions.
  Shape StackedShape(size_t rank) const {
    Shape shape(coordinates_.shape().drop_back());
    const bool keeps_units = rank == shape.size() + whole_.size();
    for (const auto [dim, size] : llvm::enumerate(whole_)) {
      if (!llvm::is_contained(dims_, dim)) {
        shape.push_back(size);
      } else if (keeps_units) {
        shape.push_back(1);
      }
    }
    return shape;
  }

  // Visits the places in the whole tensor, in the order of `StackedShape`.
  void ForEachPlace(Machine& machine, bool must_be_unique,
                    llvm::function_ref<void(Indices)> visit) const {
    Shape sizes(whole_);
    Shape extents;
    for (const int64_t dim : dims_) {
      extents.push_back(std::exchange(sizes[dim], 1));
    }
    std::set<Shape> seen;
    for (llvm::ArrayRef<Value> rest = coordinates_.elements(); !rest.empty();
         rest = rest.drop_front(dims_.size())) {
      Shape tuple;
      for (const Value& coordinate : rest.take_front(dims_.size())) {
        machine.Observe(coordinate, UndefinedKind::kPoisonAddress);
        tuple.push_back(coordinate.signed_bits());
      }
      if (!machine.CheckIndices(extents, tuple) || !machine.Charge(1)) return;
      if (must_be_unique && !seen.insert(tuple).second) {
        machine.Undefined(UndefinedKind::kFalseAssumption,
                          "the coordinates " + FormatList(tuple) + " repeat");
      }
      machine.Reserve(std::ssize(seen) * 2 * int64_t{sizeof(Shape)});
      machine.ForEachIndex(sizes, [&](Indices at) {
        Shape place(at);
        for (const auto [dim, index] : llvm::zip(dims_, tuple)) {
          place[dim] = index;
        }
        visit(place);
      });
    }
  }

 private:
  const Value& coordinates_;
  llvm::ArrayRef<int64_t> dims_;
  llvm::ArrayRef<int64_t> whole_;
};

void TensorGather(tensor::GatherOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  const CoordinateSlices slices(execution.operand(1), op.getGatherDims(),
                                source.shape());
  Value result = machine.MakeElements(
      slices.StackedShape(op.getType().getRank()), Value());
  Value* next = result.MutableElements().data();
  slices.ForEachPlace(machine, op.getUnique(), [&](Indices place) {
    *next++ = ReadElement(machine, source, place);
  });
  execution.SetResult(std::move(result));
}

void TensorScatter(tensor::ScatterOp op, Execution& execution) {
  Machine& machine = execution.machine();
  const Value& source = execution.operand(0);
  const CoordinateSlices slices(execution.operand(2), op.getScatterDims(),
                                execution.operand(1).shape());
  if (!ExpectShape(machine, source.shape(),
                   slices.StackedShape(source.shape().size()))) {
    return;
  }
  Value result = execution.operand(1);
  const Value* next = source.elements().data();
  slices.ForEachPlace(machine, /*must_be_unique=*/true, [&](Indices place) {
    WriteElement(machine, result, place, *next++);
  });
  execution.SetResult(std::move(result));
}

const RegisterSemantics kTensorSlices([](SemanticsTable& table) {
  table.Add(TensorExtractSlice);
  table.Add(TensorInsertSlice);
  table.Add(TensorGather);
  table.Add(TensorScatter);
});

}  // namespace
}  // namespace morph::interpreter
