#include "protos/functions.pb.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `function` and `before` are different ops of one
// `builtin.module`, and the first does not stand just before the second.
// Effect: it does.
class MoveFunction : public TransformationOf<protos::MoveFunction> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    function_ = module.FindOp(message().function());
    before_ = module.FindOp(message().before());
    return HasName(function_, kFunctionNames) &&
           llvm::isa<mlir::ModuleOp>(function_->getParentOp()) && before_ &&
           before_->getBlock() == function_->getBlock() &&
           before_ != function_ && before_ != function_->getNextNode();
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(before_);
    editor.MoveHere(function_);
  }

 private:
  mlir::Operation* function_ = nullptr;
  mlir::Operation* before_ = nullptr;
};

void MoveFunctions(FuzzerContext& context) {
  const llvm::ArrayRef<mlir::Operation*> functions =
      context.module().functions();
  // The order seldom matters, so most turns go to other passes.
  if (functions.size() < 2 || context.random().Percent(60)) return;
  protos::MoveFunction message;
  message.set_function(context.IdOf(context.random().Pick(functions)));
  message.set_before(context.IdOf(context.random().Pick(functions)));
  context.Apply(message);
}

const Registration<MoveFunction> kMoveFunction({
    .summary = "Changes the order of a module's functions.",
    .pass = {.name = "move-functions", .run = MoveFunctions, .chance = {0, 0}},
});

}  // namespace
}  // namespace morph
