#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

// Precondition: `op` is an editable `linalg.generic` with that loop. If it is a
// reduction, it is a subscript of every output, so that it can be parallel.
// Effect: a parallel loop becomes a reduction, or a reduction parallel.
class ChangeIteratorType : public TransformationOf<protos::ChangeIteratorType> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp<mlir::linalg::GenericOp>(module, message().op());
    const unsigned loop = message().dimension();
    if (!op_ || loop >= op_.getNumLoops()) return false;
    was_parallel_ = op_.getIteratorTypesArray()[loop] ==
                    mlir::utils::IteratorType::parallel;
    return was_parallel_ ||
           llvm::all_of(op_.getDpsInitsMutable(), [&](mlir::OpOperand& output) {
             return llvm::is_contained(
                 op_.getMatchingIndexingMap(&output).getResults(),
                 mlir::getAffineDimExpr(loop, module.context()));
           });
  }

  void Apply(Editor& editor, Facts&) override {
    auto iterators = llvm::to_vector(op_.getIteratorTypes().getValue());
    iterators[message().dimension()] = mlir::linalg::IteratorTypeAttr::get(
        editor.context(), was_parallel_ ? mlir::utils::IteratorType::reduction
                                        : mlir::utils::IteratorType::parallel);
    editor.Modify(op_, [&] {
      op_.setIteratorTypesAttr(editor.builder().getArrayAttr(iterators));
    });
  }

 private:
  mlir::linalg::GenericOp op_;
  bool was_parallel_ = false;
};

void ChangeIteratorTypes(FuzzerContext& context) {
  auto op = context.RandomOp<mlir::linalg::GenericOp>();
  // Most of what passes do to a generic needs its usual iterator types.
  if (!op || context.random().Coin()) return;
  protos::ChangeIteratorType message;
  message.set_op(context.IdOf(op.getOperation()));
  message.set_dimension(context.random().Below(op.getNumLoops()));
  context.Apply(message);
}

const Registration<ChangeIteratorType> kChangeIteratorType({
    .mode = Mode::kMutate,
    .summary = "Calls a parallel loop of a `linalg.generic` a reduction, or "
               "the reverse.",
    .pass = {.name = "change-iterator-types",
             .run = ChangeIteratorTypes,
             .chance = {0, 10}},
});

}  // namespace
}  // namespace morph::edits
