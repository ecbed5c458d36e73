#include "source/transformations/preserving/memory/free_place.h"

#include <cstdint>
#include <optional>

#include "protos/memory.pb.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/intervals.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

bool StaysInBounds(const Facts& facts, const protos::Subscript& subscript,
                   mlir::Value index, int64_t size) {
  if (size <= 0 || (index && !facts.IsNotPoison(index))) return false;
  const Interval sum =
      (index ? IntervalOf(facts, index) : Interval()) + subscript.offset();
  return sum.IsWithin(subscript.wraps() ? Interval{INT64_MIN, INT64_MAX}
                                        : Interval{0, size - 1});
}

}  // namespace

std::optional<Place> FindFreePlace(const IndexedModule& module,
                                   const Facts& facts,
                                   const protos::BufferElement& element,
                                   mlir::Operation* point) {
  if (!IsMemrefSite(module, point)) return std::nullopt;
  Place place = {.buffer = FindValueAt(module, element.buffer(), point),
                 .affine = element.affine()};
  const bool dead = facts.IsDead(point);
  if (!place.buffer || !llvm::isa<mlir::MemRefType>(place.buffer.getType()) ||
      place.type().getRank() != element.subscripts_size() ||
      !(dead || (facts.IsScratchMemory(place.buffer) &&
                 RunsAlone(module, facts, point)))) {
    return std::nullopt;
  }
  llvm::SmallVector<mlir::AffineExpr> results;
  for (auto [subscript, size] :
       llvm::zip(element.subscripts(), place.type().getShape())) {
    mlir::AffineExpr sum =
        mlir::getAffineConstantExpr(subscript.offset(), module.context());
    const mlir::Value index = FindValueAt(module, subscript.index(), point);
    if (subscript.index() != kNoId) {
      if (!index || !index.getType().isIndex() || facts.IsIrrelevant(index) ||
          (place.affine && !IsAffineDimensionAt(index, point))) {
        return std::nullopt;
      }
      sum =
          mlir::getAffineDimExpr(place.operands.size(), module.context()) + sum;
      place.operands.push_back(index);
    }
    // The least index has no spelling in an affine map.
    if (subscript.offset() == INT64_MIN || (subscript.wraps() && size <= 0) ||
        !(dead || StaysInBounds(facts, subscript, index, size))) {
      return std::nullopt;
    }
    results.push_back(subscript.wraps() ? sum % size : sum);
  }
  place.map =
      mlir::AffineMap::get(place.operands.size(), 0, results, module.context());
  return place;
}

}  // namespace morph
