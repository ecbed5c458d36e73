#include "protos/unknown_op.pb.h"
#include "source/engine/registry.h"
#include "source/engine/transformation.h"
#include "source/transformations/mutating/unknown_op/examples.h"
#include "source/transformations/support/sites.h"

namespace morph::unknown_op {
namespace {

// Precondition: the use is an unknown op's, and `replacement` is another value
// that is available there, if no unknown op is isolated. Effect: the use takes
// it, whatever its type.
class RewireUnknownOp : public TransformationOf<protos::RewireUnknownOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    use_ = FindUse(module, message().use());
    replacement_ = module.FindValue(message().replacement());
    return use_ && !use_->getOwner()->isRegistered() &&
           replacement_ != use_->get() &&
           MayBeAvailable(module, replacement_, use_->getOwner());
  }

  void Apply(Editor& editor, Facts&) override {
    editor.SetOperand(*use_, replacement_);
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::Value replacement_;
};

void RewireUnknownOps(FuzzerContext& context) {
  Random& random = context.random();
  mlir::Operation* op = RandomUnknownOp(context);
  if (!op || op->getNumOperands() == 0) return;
  const Examples& examples = context.State<Examples>();
  const unsigned index = random.Below(op->getNumOperands());
  // Its own type, one that an example has there, or any.
  mlir::Operation* example = random.Coin() ? op : examples.DrawLike(op, random);
  const mlir::Type wanted =
      index < example->getNumOperands() && random.Percent(85)
          ? example->getOperand(index).getType()
          : nullptr;
  std::vector<mlir::Value> values = examples.ValuesBefore(op);
  std::erase_if(values, [&](mlir::Value value) {
    return wanted && value.getType() != wanted;
  });
  if (values.empty()) return;
  const mlir::Value replacement = random.Pick(values);
  protos::RewireUnknownOp message;
  *message.mutable_use() = NameUse(context.module(), op->getOpOperand(index));
  message.set_replacement(context.IdOf(replacement));
  const char* const change =
      replacement.getType() == op->getOperand(index).getType()
          ? " keeps its type"
      : wanted ? " gets a seen type"
               : " gets any type";
  context.ApplyGuess(
      op->getName().getStringRef() + " operand " + llvm::Twine(index) + change,
      message);
}

const Registration<RewireUnknownOp> kRewireUnknownOp({
    .mode = Mode::kMutate,
    .summary = "Gives an operand of an unknown op another value.",
    .pass = {.name = "rewire-unknown-ops", .run = RewireUnknownOps},
});

}  // namespace
}  // namespace morph::unknown_op
