#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

constexpr llvm::StringRef kCommonNamedOps[] = {
    "linalg.fill",         "linalg.copy",      "linalg.matmul",
    "linalg.batch_matmul", "linalg.transpose", "linalg.broadcast",
    "linalg.map",          "linalg.reduce"};

// Precondition: `op` is a rewritable structured op of `linalg` that is not
// generic.
// Effect: a `linalg.generic` with its maps and its payload replaces it.
class GeneralizeNamedOp : public TransformationOf<protos::GeneralizeNamedOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ =
        FindRewritableOp<mlir::linalg::LinalgOp>(module, facts, message().op());
    return op_ && !llvm::isa<mlir::linalg::GenericOp>(op_) &&
           op_->getNumRegions() == 1 && op_->getRegion(0).hasOneBlock() &&
           op_.getBlock()->getNumArguments() == op_->getNumOperands();
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(op_);
    auto generic = editor.Create<mlir::linalg::GenericOp>(
        op_->getResultTypes(), op_.getDpsInputs(), op_.getDpsInits(),
        op_.getIndexingMapsArray(), op_.getIteratorTypesArray());
    editor.MoveBlock(op_.getBlock(), generic.getRegion());
    editor.Replace(op_, generic->getResults(), generic);
  }

 private:
  mlir::linalg::LinalgOp op_;
};

void GeneralizeNamedOps(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOp([](mlir::Operation* op) {
    return llvm::isa<mlir::linalg::LinalgOp>(op) &&
           !llvm::isa<mlir::linalg::GenericOp>(op);
  });
  if (!op) {
    op = ObtainOpNamed(context, kCommonNamedOps,
                       protos::RouteThroughContraction::LINALG_MATMUL);
  }
  protos::GeneralizeNamedOp message;
  message.set_op(context.IdOf(op));
  context.Apply(message);
}

const Registration<GeneralizeNamedOp> kGeneralizeNamedOp({
    .summary = "Writes a named `linalg` op as a `linalg.generic`.",
    .pass = {.name = "generalize-named-ops",
             .run = GeneralizeNamedOps,
             .recommends = {"permute-generic-loops", "swap-generic-inputs"}},
});

}  // namespace
}  // namespace morph
