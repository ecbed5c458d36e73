#include "source/transformations/preserving/loops/independence.h"

#include <optional>

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

constexpr int kLargestLoopToAnalyse = 48;

// Whether each trip has its own part of the buffer that `store` writes.
bool KeepsToOwnPart(const CountedLoop& loop, const Place& store,
                    llvm::ArrayRef<Access> accesses) {
  if (!store.type().getLayout().isIdentity() ||
      loop.op()->isAncestor(
          mlir::Value(store.buffer).getParentRegion()->getParentOp())) {
    return false;
  }
  return llvm::any_of(
      llvm::seq(store.map.getNumResults()), [&](unsigned dimension) {
        return llvm::all_of(accesses, [&](const Access& other) {
          return other.place.buffer == store.buffer
                     ? other.place.PlainSubscript(dimension) == loop.variable()
                     : AreDistinctBuffers(other.place.buffer, store.buffer);
        });
      });
}

}  // namespace

bool HasIndependentTrips(const CountedLoop& loop) {
  if (loop.op()->getNumResults() ||
      !HasAtMostOps(loop.op(), kLargestLoopToAnalyse))
    return false;
  llvm::SmallVector<Access> accesses;
  bool has_other_effects = false;
  loop.body()->walk([&](mlir::Operation* op) {
    if (std::optional<Access> access = Access::Of(op)) {
      accesses.push_back(*access);
    } else if (!op->hasTrait<mlir::OpTrait::HasRecursiveMemoryEffects>() ||
               !IsFamiliar(op)) {
      has_other_effects |= !mlir::isMemoryEffectFree(op);
    }
  });
  return !has_other_effects &&
         (llvm::isa<mlir::scf::ParallelOp>(loop.op()) ||
          llvm::all_of(accesses, [&](const Access& access) {
            return !access.stored ||
                   KeepsToOwnPart(loop, access.place, accesses);
          }));
}

}  // namespace morph
