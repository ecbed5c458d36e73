#include "source/transformations/support/buffers.h"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "source/facts/derivation.h"
#include "source/ir/surroundings.h"
#include "source/support/interval.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kMostCallersToFollow = 16;
constexpr int kMostViewsToFollow = 8;

llvm::SmallVector<mlir::Value> ExpandSubscripts(Editor& editor,
                                                const Place& place) {
  llvm::SmallVector<mlir::Value> indices;
  for (unsigned result = 0; result < place.map.getNumResults(); ++result) {
    indices.push_back(
        ExpandAffineExpression(editor, place.map, result, place.operands));
  }
  return indices;
}

mlir::Value UnderlyingBuffer(mlir::Value buffer) {
  for (int left = kMostViewsToFollow;
       left > 0 &&
       HasName(buffer.getDefiningOp(),
               {"memref.cast", "memref.subview", "memref.expand_shape",
                "memref.collapse_shape", "memref.reinterpret_cast",
                "memref.view", "memref.transpose"});
       --left) {
    buffer = buffer.getDefiningOp()->getOperand(0);
  }
  return buffer;
}

bool IsAllocatedHere(mlir::Value buffer) {
  return HasName(buffer.getDefiningOp(), {"memref.alloc", "memref.alloca"});
}

// Whether it cannot be a view of what another op of its function allocated.
bool HasOwnOrigin(mlir::Value buffer) {
  if (buffer.getDefiningOp()) {
    return IsAllocatedHere(buffer) ||
           buffer.getDefiningOp<mlir::memref::GetGlobalOp>();
  }
  mlir::Block* block = buffer.getParentBlock();
  return block->isEntryBlock() && HasName(block->getParentOp(), {"func.func"});
}

}  // namespace

mlir::Value Place::PlainSubscript(unsigned dimension) const {
  const auto plain =
      llvm::dyn_cast<mlir::AffineDimExpr>(map.getResult(dimension));
  return plain ? operands[plain.getPosition()] : nullptr;
}

Place Place::In(mlir::Value other,
                llvm::ArrayRef<mlir::AffineExpr> subscripts) const {
  return {other,
          mlir::AffineMap::get(map.getNumDims(), map.getNumSymbols(),
                               subscripts, map.getContext()),
          operands, affine};
}

mlir::Value EmitLoad(Editor& editor, const Place& place) {
  if (place.affine) {
    return editor.Create<mlir::affine::AffineLoadOp>(place.buffer, place.map,
                                                     place.operands);
  }
  return editor.Create<mlir::memref::LoadOp>(place.buffer,
                                             ExpandSubscripts(editor, place));
}

mlir::Operation* EmitStore(Editor& editor, mlir::Value value,
                           const Place& place) {
  if (place.affine) {
    return editor.Create<mlir::affine::AffineStoreOp>(
        value, place.buffer, place.map, place.operands);
  }
  return editor.Create<mlir::memref::StoreOp>(value, place.buffer,
                                              ExpandSubscripts(editor, place));
}

std::optional<Access> Access::Of(mlir::Operation* op) {
  const bool stores =
      llvm::isa_and_present<mlir::memref::StoreOp, mlir::affine::AffineStoreOp>(
          op);
  if (!stores &&
      !llvm::isa_and_present<mlir::memref::LoadOp, mlir::affine::AffineLoadOp>(
          op)) {
    return std::nullopt;
  }
  Access access = {.op = op, .stored = stores ? op->getOperand(0) : nullptr};
  Place& place = access.place;
  place.buffer = op->getOperand(stores ? 1 : 0);
  place.operands = op->getOperands().drop_front(stores ? 2 : 1);
  place.affine =
      llvm::isa<mlir::affine::AffineLoadOp, mlir::affine::AffineStoreOp>(op);
  place.map = place.affine
                  ? op->getAttrOfType<mlir::AffineMapAttr>("map").getValue()
                  : mlir::AffineMap::getMultiDimIdentityMap(
                        place.operands.size(), op->getContext());
  return access;
}

std::optional<Access> Access::Find(const IndexedModule& module,
                                   const Facts& facts, Id id) {
  std::optional<Access> access = Of(module.FindOp(id));
  if (!access || !IsMemrefSite(module, access->op) ||
      facts.IsIrrelevant(access->place.buffer) ||
      facts.AnyIsIrrelevant(access->place.operands)) {
    return std::nullopt;
  }
  return access;
}

std::optional<Access> Access::Choose(FuzzerContext& context) {
  return Of(context.RandomOpNamed(
      {"memref.load", "memref.store", "affine.load", "affine.store"}));
}

void Access::Redirect(Editor& editor, const Place& other) const {
  editor.Before(op);
  mlir::Operation* heir = stored ? EmitStore(editor, stored, other)
                                 : EmitLoad(editor, other).getDefiningOp();
  editor.Replace(op, heir->getResults(), heir);
}

bool IsMemrefSite(const IndexedModule& module, mlir::Operation* point) {
  const Surroundings around = Survey(module, point);
  return around.in_control_flow && HasName(around.function, {"func.func"});
}

bool IsStorable(mlir::Type type) {
  return type.isIndex() || type.isF16() || type.isF32() || type.isF64() ||
         (type.isSignlessInteger() && IntegerWidth(type) >= 1 &&
          IntegerWidth(type) <= 64);
}

bool RunsAlone(const IndexedModule& module, const Facts& facts,
               mlir::Operation* point) {
  llvm::SmallVector<mlir::Operation*, kMostCallersToFollow> points = {point};
  llvm::SmallPtrSet<mlir::Operation*, 4> functions;
  for (size_t next = 0; next < points.size(); ++next) {
    const Surroundings around = Survey(module, points[next]);
    if (!around.sequential ||
        !HasName(around.function, {"func.func", "llvm.func"}) ||
        facts.IsSafeToCall(around.function)) {
      return false;
    }
    if (!functions.insert(around.function).second) continue;
    for (mlir::Operation* user : module.SymbolUsers(
             mlir::SymbolTable::getSymbolName(around.function))) {
      if (!HasName(user, {"func.call", "llvm.call"}) ||
          points.size() == kMostCallersToFollow) {
        return false;
      }
      points.push_back(user);
    }
  }
  return true;
}

bool AreDistinctBuffers(mlir::Value first, mlir::Value second) {
  first = UnderlyingBuffer(first);
  second = UnderlyingBuffer(second);
  if (first == second || !HasOwnOrigin(first) || !HasOwnOrigin(second))
    return false;
  if (IsAllocatedHere(first) || IsAllocatedHere(second)) return true;
  auto first_global = first.getDefiningOp<mlir::memref::GetGlobalOp>();
  auto second_global = second.getDefiningOp<mlir::memref::GetGlobalOp>();
  return first_global && second_global &&
         first_global.getName() != second_global.getName();
}

bool HasDistinctElements(mlir::MemRefType type) {
  if (type.getLayout().isIdentity()) return true;
  llvm::SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (mlir::failed(type.getStridesAndOffset(strides, offset))) return false;
  llvm::SmallVector<std::pair<int64_t, int64_t>> dimensions;
  for (const auto [stride, size] : llvm::zip(strides, type.getShape())) {
    if (size == 1) continue;
    if (mlir::ShapedType::isDynamic(stride)) return false;
    dimensions.emplace_back(std::abs(stride), size);
  }
  llvm::sort(dimensions);
  // Each stride must step past all that the smaller ones reach.
  Wide reached = 0;
  for (const auto [stride, size] : dimensions) {
    if (stride <= reached) return false;
    reached += Wide{stride} * (size < 0 ? INT64_MAX : size - 1);
  }
  return true;
}

}  // namespace morph
