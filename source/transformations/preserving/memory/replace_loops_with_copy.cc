#include <cstdint>
#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Whether the loop has no results, and counts from 0 to `size` in steps of 1.
bool CoversDimension(const Facts& facts, mlir::Operation* op, int64_t size) {
  if (op->getNumResults()) return false;
  if (auto loop = llvm::dyn_cast<mlir::affine::AffineForOp>(op)) {
    return loop.hasConstantBounds() && loop.getConstantLowerBound() == 0 &&
           loop.getConstantUpperBound() == size && loop.getStepAsInt() == 1;
  }
  const auto equals = [&](unsigned operand, int64_t number) {
    const std::optional<llvm::APInt> known =
        facts.KnownInteger(op->getOperand(operand));
    return known && known->trySExtValue() == number;
  };
  return equals(0, 0) && equals(1, size) && equals(2, 1);
}

// Precondition: `loop` starts a perfect nest of `for` loops that does nothing
// but load each element of one buffer, and store it at the same place in
// another of the same static shape, which shares no memory with it. With
// `checks_aliasing`, no two elements of the target share a place.
// Effect: a `memref.copy` replaces the nest.
class ReplaceLoopsWithCopy
    : public TransformationOf<protos::ReplaceLoopsWithCopy> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    outermost_ = module.FindOp(message().loop());
    llvm::SmallVector<mlir::Operation*> nest;
    mlir::Operation* op = outermost_;
    for (; HasName(op, {"scf.for", "affine.for"});
         op = &op->getRegion(0).front().front()) {
      if (!nest.empty() && !llvm::hasNItems(*op->getBlock(), 2)) return false;
      nest.push_back(op);
    }
    if (nest.empty() || !IsMemrefSite(module, outermost_) ||
        !llvm::hasNItems(*op->getBlock(), 3))
      return false;
    const std::optional<Access> load = Access::Of(op);
    const std::optional<Access> store = Access::Of(op->getNextNode());
    if (!load || load->stored || !store || store->stored != op->getResult(0))
      return false;
    source_ = load->place.buffer;
    target_ = store->place.buffer;
    return IsCovered(facts, load->place, nest) &&
           IsCovered(facts, store->place, nest) &&
           AreDistinctBuffers(source_, target_) &&
           (!message().checks_aliasing() ||
            HasDistinctElements(store->place.type()));
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(outermost_);
    editor.Replace(outermost_, {},
                   editor.Create<mlir::memref::CopyOp>(source_, target_));
  }

 private:
  static bool IsCovered(const Facts& facts, const Place& place,
                        llvm::ArrayRef<mlir::Operation*> nest) {
    if (place.type().getRank() != nest.size() ||
        !place.type().hasStaticShape() || !place.type().isStrided()) {
      return false;
    }
    return llvm::all_of(llvm::seq(nest.size()), [&](size_t dimension) {
      return place.PlainSubscript(dimension) ==
                 nest[dimension]->getRegion(0).getArgument(0) &&
             CoversDimension(facts, nest[dimension],
                             place.type().getDimSize(dimension));
    });
  }

  mlir::Operation* outermost_ = nullptr;
  mlir::Value source_;
  mlir::Value target_;
};

void ReplaceLoopsWithCopies(FuzzerContext& context) {
  protos::ReplaceLoopsWithCopy message;
  message.set_loop(
      context.IdOf(context.RandomOpNamed({"scf.for", "affine.for"})));
  message.set_checks_aliasing(true);
  context.Apply(message);
}

const Registration<ReplaceLoopsWithCopy> kReplaceLoopsWithCopy({
    .summary = "Turns loops that copy a whole buffer into a `memref.copy`.",
    .pass = {.name = "replace-loops-with-copies",
             .run = ReplaceLoopsWithCopies},
});

}  // namespace
}  // namespace morph
