#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/preserving/memory/loop_nest.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `copy` is a `memref.copy` between ranked buffers that share no
// memory. For affine loops, the source has a static shape, or the copy is at
// the top of its function. Effect: a nest of loops loads and stores each
// element.
class ReplaceCopyWithLoops
    : public TransformationOf<protos::ReplaceCopyWithLoops> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    copy_ = module.FindOp<mlir::memref::CopyOp>(message().copy());
    if (!copy_ || !IsMemrefSite(module, copy_) ||
        facts.AnyIsIrrelevant(copy_->getOperands()) ||
        !llvm::all_of(copy_->getOperandTypes(),
                      llvm::IsaPred<mlir::MemRefType>)) {
      return false;
    }
    return AreDistinctBuffers(copy_.getSource(), copy_.getTarget()) &&
           (!message().affine() ||
            copy_.getSource().getType().hasStaticShape() ||
            IsAtTopOfAffineScope(copy_));
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(copy_);
    const Place source =
        OpenLoopsOver(editor, copy_.getSource(), message().affine());
    EmitStore(editor, EmitLoad(editor, source),
              source.In(copy_.getTarget(), source.map.getResults()));
    editor.Replace(copy_, {}, copy_->getPrevNode());
  }

 private:
  mlir::memref::CopyOp copy_;
};

void ReplaceCopiesWithLoops(FuzzerContext& context) {
  mlir::Operation* copy = context.RandomOpNamed({"memref.copy"});
  if (!MayNestFurther(context, copy)) return;
  protos::ReplaceCopyWithLoops message;
  message.set_copy(context.IdOf(copy));
  message.set_affine(context.random().Percent(60));
  context.Apply(message);
}

const Registration<ReplaceCopyWithLoops> kReplaceCopyWithLoops({
    .summary =
        "Turns a `memref.copy` into loops that load and store each element.",
    .pass = {.name = "replace-copies-with-loops",
             .run = ReplaceCopiesWithLoops,
             .recommends = {"reverse-loops", "parallelize-loops", "split-loops",
                            "replace-loops-with-copies"}},
});

}  // namespace
}  // namespace morph
