#include "protos/unknown_op.pb.h"
#include "source/engine/registry.h"
#include "source/engine/transformation.h"
#include "source/transformations/mutating/unknown_op/examples.h"
#include "source/transformations/support/sites.h"

namespace morph::unknown_op {
namespace {

// Precondition: the op is unknown and editable, is not the last of its block,
// and its results are unused. Effect: it is gone.
class EraseUnknownOp : public TransformationOf<protos::EraseUnknownOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    return op_ && !op_->isRegistered() && op_->getNextNode() &&
           op_->use_empty();
  }

  void Apply(Editor& editor, Facts&) override { editor.Erase(op_); }

 private:
  mlir::Operation* op_ = nullptr;
};

void EraseUnknownOps(FuzzerContext& context) {
  mlir::Operation* op = RandomUnknownOp(context);
  if (!op || !context.State<Examples>().IsMovable(op)) return;
  protos::EraseUnknownOp message;
  message.set_op(context.IdOf(op));
  context.ApplyGuess(op->getName().getStringRef() + " is erased", message);
}

const Registration<EraseUnknownOp> kEraseUnknownOp({
    .mode = Mode::kMutate,
    .summary = "Removes an unknown op whose results are unused.",
    .pass = {.name = "erase-unknown-ops",
             .run = EraseUnknownOps,
             .chance = {0, 20}},
});

}  // namespace
}  // namespace morph::unknown_op
