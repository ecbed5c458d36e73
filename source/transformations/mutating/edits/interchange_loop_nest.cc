#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

// Precondition: `outer` is an editable `affine.for` or `scf.for` without
// results, that holds only a loop of the same kind and induction type whose
// bounds do not use its induction variable.
// Effect: the two swap places, whatever the dependences are.
class InterchangeLoopNest
    : public TransformationOf<protos::InterchangeLoopNest> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    outer_ = FindEditableOp(module, message().outer());
    if (!HasName(outer_, {"affine.for", "scf.for"})) return false;
    mlir::Block& body = outer_->getRegion(0).front();
    inner_ = &body.front();
    return inner_->getName() == outer_->getName() &&
           inner_->getNextNode() == &body.back() && !outer_->getNumResults() &&
           !inner_->getNumResults() &&
           Counter(inner_).getType() == Counter(outer_).getType() &&
           !llvm::is_contained(inner_->getOperands(), Counter(outer_));
  }

  void Apply(Editor& editor, Facts&) override {
    const auto outer_operands =
        llvm::to_vector_of<mlir::Value>(outer_->getOperands());
    const mlir::Attribute outer_properties = outer_->getPropertiesAsAttribute();
    SetControl(editor, outer_,
               llvm::to_vector_of<mlir::Value>(inner_->getOperands()),
               inner_->getPropertiesAsAttribute());
    SetControl(editor, inner_, outer_operands, outer_properties);

    const auto inner_uses = SortedUses(editor, Counter(inner_));
    editor.ReplaceUses(Counter(outer_), Counter(inner_));
    for (mlir::OpOperand* use : inner_uses)
      editor.SetOperand(*use, Counter(outer_));
    editor.SwapIds(outer_, inner_);
    editor.SwapIds(Counter(outer_), Counter(inner_));
  }

 private:
  static mlir::Value Counter(mlir::Operation* loop) {
    return loop->getRegion(0).getArgument(0);
  }

  static void SetControl(Editor& editor, mlir::Operation* loop,
                         mlir::ValueRange operands,
                         mlir::Attribute properties) {
    editor.Modify(loop, [&] {
      loop->setOperands(operands);
      if (auto counted = llvm::dyn_cast<mlir::scf::ForOp>(loop))
        counted.setUnsignedCmp(false);
      if (!properties) return;
      for (const mlir::NamedAttribute property :
           llvm::cast<mlir::DictionaryAttr>(properties)) {
        loop->setAttr(property.getName(), property.getValue());
      }
    });
  }

  mlir::Operation* outer_ = nullptr;
  mlir::Operation* inner_ = nullptr;
};

void InterchangeLoopNests(FuzzerContext& context) {
  protos::InterchangeLoopNest message;
  message.set_outer(
      context.IdOf(RandomTargetNamed(context, {"affine.for", "scf.for"})));
  context.Apply(message);
}

const Registration<InterchangeLoopNest> kInterchangeLoopNest({
    .mode = Mode::kMutate,
    .summary = "Swaps two perfectly nested loops, whatever their dependences.",
    .pass = {.name = "interchange-loop-nests",
             .run = InterchangeLoopNests,
             .chance = {0, 10},
             .recommends = {"change-subscripts"}},
});

}  // namespace
}  // namespace morph::edits
