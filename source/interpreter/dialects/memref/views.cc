// The ops that make or describe a view without touching its elements.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/memref.h"
#include "source/interpreter/values/shapes.h"

namespace morph::interpreter {
namespace {

namespace memref = mlir::memref;

int64_t WrappingProduct(int64_t lhs, int64_t rhs) {
  return static_cast<int64_t>(static_cast<uint64_t>(lhs) * rhs);
}

const MemRef& Source(const Execution& execution) {
  return execution.operand(0).memref();
}

void SetView(Execution& execution, MemRef view) {
  if (!execution.machine().CheckSizes(view.sizes)) return;
  execution.SetResult(CastMemRef(execution.machine(), std::move(view),
                                 llvm::cast<mlir::BaseMemRefType>(
                                     execution.op()->getResult(0).getType())));
}

// For an op whose result depends on where the source's elements lie.
void RelyOnLayout(Execution& execution) {
  if (Source(execution).object->has_open_layout) {
    execution.machine().TaintControl(kOpenChoice);
  }
}

bool StatesPartOfLayout(mlir::Type type) {
  auto ranked = llvm::dyn_cast<mlir::MemRefType>(type);
  Shape strides;
  int64_t offset = 0;
  return ranked &&
         mlir::succeeded(ranked.getStridesAndOffset(strides, offset)) &&
         (mlir::ShapedType::isStatic(offset) ||
          llvm::any_of(strides, mlir::ShapedType::isStatic));
}

template <typename Op>
void SameView(Op op, Execution& execution) {
  if (Source(execution).object->has_open_layout &&
      StatesPartOfLayout(op.getType())) {
    RelyOnLayout(execution);
  }
  SetView(execution, Source(execution));
}

void Dimension(memref::DimOp op, Execution& execution) {
  const Shape& sizes = Source(execution).sizes;
  const int64_t dim =
      execution.GetIndex(op.getIndex(), UndefinedKind::kPoisonOperand);
  if (execution.machine().CheckIndices({std::ssize(sizes)}, dim)) {
    execution.SetResult(Value::Index(sizes[dim]));
  }
}

void Rank(memref::RankOp /*op*/, Execution& execution) {
  execution.SetResult(Value::Index(std::ssize(Source(execution).sizes)));
}

Semantics SubView(memref::SubViewOp op) {
  // `getDroppedDims` crashes on some valid ops. Which of several unit
  // dimensions is dropped makes no difference to the elements.
  const auto dropped = mlir::computeRankReductionMask(op.getStaticSizes(),
                                                      op.getType().getShape());
  if (!dropped) return nullptr;
  return [op, dropped = *dropped](Execution& execution) mutable {
    const MemRef& source = Source(execution);
    const Shape offsets =
        execution.GetMixed(op.getStaticOffsets(), op.getOffsets());
    const Shape sizes = execution.GetMixed(op.getStaticSizes(), op.getSizes());
    const Shape strides =
        execution.GetMixed(op.getStaticStrides(), op.getStrides());
    if (!execution.machine().CheckSlice(source.sizes, offsets, sizes, strides))
      return;
    MemRef view = source;
    view.offset = source.Position(offsets);
    view.sizes.clear();
    view.strides.clear();
    for (size_t dim = 0; dim < sizes.size(); ++dim) {
      if (dropped.contains(dim)) continue;
      view.sizes.push_back(sizes[dim]);
      view.strides.push_back(
          WrappingProduct(source.strides[dim], strides[dim]));
    }
    SetView(execution, std::move(view));
  };
}

void ReinterpretCast(memref::ReinterpretCastOp op, Execution& execution) {
  RelyOnLayout(execution);
  MemRef view = Source(execution);
  view.offset =
      execution.GetMixed(op.getStaticOffsets(), op.getOffsets()).front();
  view.sizes = execution.GetMixed(op.getStaticSizes(), op.getSizes());
  view.strides = execution.GetMixed(op.getStaticStrides(), op.getStrides());
  SetView(execution, std::move(view));
}

void ByteView(memref::ViewOp op, Execution& execution) {
  MemRef view = Source(execution);
  const int64_t shift = execution.GetIndex(op.getByteShift());
  view.base += shift;
  view.sizes = execution.GetMixed(op.getType().getShape(), op.getSizes());
  view.strides = RowMajorStrides(view.sizes);
  view.element =
      ElementLayout::Of(execution.machine(), op.getType().getElementType());
  // MLIR allows any shift, but lowered accesses assume the natural alignment.
  if (!IsAligned(view, 0, std::min(view.element.scalar_size, 16U))) {
    execution.machine().TaintControl(kOpenChoice);
  }
  SetView(execution, std::move(view));
}

void Transposition(memref::TransposeOp op, Execution& execution) {
  MemRef view = Source(execution);
  view.sizes = Shape(
      mlir::applyPermutationMap<int64_t>(op.getPermutation(), view.sizes));
  view.strides = Shape(
      mlir::applyPermutationMap<int64_t>(op.getPermutation(), view.strides));
  SetView(execution, std::move(view));
}

bool CheckSameCount(Execution& execution, llvm::ArrayRef<int64_t> from,
                    llvm::ArrayRef<int64_t> to) {
  const std::optional<int64_t> count = CountElements(from);
  return (count && count == CountElements(to) && !execution.stopped()) ||
         execution.Undefined(
             UndefinedKind::kShapeMismatch,
             FormatList(from) + " is reshaped to " + FormatList(to));
}

void Reshape(memref::ReshapeOp /*op*/, Execution& execution) {
  MemRef view = Source(execution);
  const Value sizes =
      LoadAll(execution.machine(), execution.operand(1).memref());
  view.sizes.clear();
  for (const Value& size : sizes.elements()) {
    execution.machine().Observe(size, UndefinedKind::kPoisonOperand);
    view.sizes.push_back(size.signed_bits());
  }
  if (!Source(execution).IsContiguous()) {
    execution.Undefined(UndefinedKind::kFalseAssumption,
                        "the source is not contiguous");
  }
  if (!CheckSameCount(execution, Source(execution).sizes, view.sizes)) return;
  view.strides = RowMajorStrides(view.sizes);
  SetView(execution, std::move(view));
}

void Expansion(memref::ExpandShapeOp op, Execution& execution) {
  const MemRef& source = Source(execution);
  MemRef view = source;
  view.sizes =
      execution.GetMixed(op.getStaticOutputShape(), op.getOutputShape());
  view.strides.assign(view.sizes.size(), 1);
  for (const auto [dim, group] :
       llvm::enumerate(op.getReassociationIndices())) {
    const auto sizes =
        llvm::ArrayRef(view.sizes).slice(group.front(), group.size());
    if (!CheckSameCount(execution, source.sizes[dim], sizes)) return;
    for (const auto [expanded, stride] :
         llvm::zip(group, RowMajorStrides(sizes))) {
      view.strides[expanded] = WrappingProduct(stride, source.strides[dim]);
    }
  }
  SetView(execution, std::move(view));
}

void Collapse(memref::CollapseShapeOp op, Execution& execution) {
  RelyOnLayout(execution);
  const MemRef& source = Source(execution);
  const bool is_empty = llvm::is_contained(source.sizes, 0);
  MemRef view = source;
  view.sizes.clear();
  view.strides.clear();
  for (const mlir::ReassociationIndices& group : op.getReassociationIndices()) {
    // Dimensions of size 1 have no say in the stride.
    int64_t size = 1;
    int64_t stride = source.strides[group.back()];
    for (const int64_t dim : llvm::reverse(group)) {
      if (source.sizes[dim] == 1) continue;
      if (size == 1) stride = source.strides[dim];
      if (!is_empty && source.strides[dim] != WrappingProduct(size, stride)) {
        execution.Undefined(UndefinedKind::kFalseAssumption,
                            "the collapsed dimensions are not contiguous");
      }
      size = WrappingProduct(size, source.sizes[dim]);
    }
    view.sizes.push_back(size);
    view.strides.push_back(stride);
  }
  SetView(execution, std::move(view));
}

// A pass may give a buffer another layout, and then the program sees other
// offsets and strides; but it uses them to reach the same elements, so they are
// not tainted, unless the layout is open to begin with.
void StridedMetadata(memref::ExtractStridedMetadataOp /*op*/,
                     Execution& execution) {
  const MemRef& source = Source(execution);
  execution.SetResult(0, Value::Of({.object = source.object,
                                    .base = source.base,
                                    .element = source.element}));
  const Flags layout = source.object->has_open_layout ? kOpenChoice : 0;
  size_t next = 1;
  execution.SetResult(next++, Value::Index(source.offset, layout));
  for (const int64_t size : source.sizes)
    execution.SetResult(next++, Value::Index(size));
  for (const int64_t stride : source.strides)
    execution.SetResult(next++, Value::Index(stride, layout));
}

void AlignedPointer(memref::ExtractAlignedPointerAsIndexOp /*op*/,
                    Execution& execution) {
  const MemRef& source = Source(execution);
  execution.SetResult(
      Value::Index(source.object->address + source.base,
                   execution.machine().memory().ExposeAddress(*source.object)));
}

void AlignmentAssumption(memref::AssumeAlignmentOp op, Execution& execution) {
  const MemRef& source = Source(execution);
  const uint64_t alignment = op.getAlignment();
  if (!RelyOnAlignment(execution.machine(), source, 0, alignment)) {
    // It is lowered to an assumption, whether the result is used or not.
    execution.machine().NoteMayBeUndefined();
    execution.SetResult(Value());
    return;
  }
  // The documentation speaks of the buffer, the lowering of the first element.
  if (!IsAligned(source, source.offset, alignment)) {
    execution.machine().TaintControl(kOpenChoice);
  }
  execution.SetResult(execution.operand(0));
}

// Only accesses that do alias are undefined, which is not tracked.
void DistinctObjects(memref::DistinctObjectsOp /*op*/, Execution& execution) {
  llvm::SmallPtrSet<const MemoryObject*, 4> objects;
  for (size_t index = 0; index < execution.operand_count(); ++index) {
    if (!objects.insert(execution.operand(index).memref().object.get())
             .second) {
      execution.Unsupported("on views of one buffer");
    }
    execution.SetResult(index, execution.operand(index));
  }
}

const RegisterSemantics kMemRefViews([](SemanticsTable& table) {
  table.Add(SameView<memref::CastOp>);
  table.Add(SameView<memref::MemorySpaceCastOp>);
  table.Add(Dimension);
  table.Add(Rank);
  table.AddPrepared(SubView);
  table.Add(ReinterpretCast);
  table.Add(ByteView);
  table.Add(Transposition);
  table.Add(Reshape);
  table.Add(Expansion);
  table.Add(Collapse);
  table.Add(StridedMetadata);
  table.Add(AlignedPointer);
  table.Add(AlignmentAssumption);
  table.Add(DistinctObjects);
});

}  // namespace
}  // namespace morph::interpreter
