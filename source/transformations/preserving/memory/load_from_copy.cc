#include <cstdint>
#include <optional>

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/memory/alias_site.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int64_t kLargestBufferToCopy = 64;

// Precondition: `access` is a load that runs alone, from a small, dense buffer
// of scalars that an allocation or a global gives.
// Effect: the function starts by allocating a twin on the stack. The buffer is
// copied there just before the load, which reads the twin.
class LoadFromCopy : public TransformationOf<protos::LoadFromCopy> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    site_ = AliasSite::Find(module, facts, message().access());
    if (!site_ || site_->stored || !site_->IsDense()) return false;
    const mlir::MemRefType type = site_->place.type();
    return type.getNumElements() <= kLargestBufferToCopy &&
           IsStorable(type.getElementType()) && !type.getMemorySpace() &&
           HasName(site_->place.buffer.getDefiningOp(),
                   {"memref.alloc", "memref.alloca", "memref.get_global"}) &&
           RunsAlone(module, facts, site_->op);
  }

  void Apply(Editor& editor, Facts&) override {
    const Place& place = site_->place;
    editor.AtStart(&Survey(editor, site_->op).function->getRegion(0).front());
    const mlir::Value twin =
        editor.Create<mlir::memref::AllocaOp>(place.type());
    editor.Before(site_->op);
    editor.Create<mlir::memref::CopyOp>(place.buffer, twin);
    site_->Redirect(editor, place.In(twin, place.map.getResults()));
  }

 private:
  std::optional<AliasSite> site_;
};

void LoadFromCopies(FuzzerContext& context) {
  mlir::Operation* load = context.RandomOpNamed({"memref.load", "affine.load"});
  // In a loop, each trip would copy the whole buffer.
  if (!load || Survey(context.module(), load).depth > 0) return;
  protos::LoadFromCopy message;
  message.set_access(context.IdOf(load));
  context.Apply(message);
}

const Registration<LoadFromCopy> kLoadFromCopy({
    .summary = "Makes a load read a fresh copy of its buffer.",
    .pass = {.name = "load-from-copies",
             .run = LoadFromCopies,
             .chance = {10, 40},
             .recommends = {"replace-copies-with-loops"}},
});

}  // namespace
}  // namespace morph
