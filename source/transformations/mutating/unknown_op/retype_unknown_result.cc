#include "protos/unknown_op.pb.h"
#include "source/engine/registry.h"
#include "source/engine/transformation.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/unknown_op/examples.h"
#include "source/transformations/support/sites.h"

namespace morph::unknown_op {
namespace {

// Precondition: the value is a result of an editable unknown op, only unknown
// ops use it, and the type parses and is new. Effect: the value has the type.
class RetypeUnknownResult
    : public TransformationOf<protos::RetypeUnknownResult> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    value_ = module.FindValue(message().value());
    type_ = module.spelling().ParseType(message().type());
    mlir::Operation* op = value_ ? value_.getDefiningOp() : nullptr;
    return op && type_ && type_ != value_.getType() && !op->isRegistered() &&
           IsEditable(module, op) &&
           llvm::none_of(value_.getUsers(), [](mlir::Operation* user) {
             return user->isRegistered();
           });
  }

  void Apply(Editor& editor, Facts&) override { editor.SetType(value_, type_); }

 private:
  mlir::Value value_;
  mlir::Type type_;
};

void RetypeUnknownResults(FuzzerContext& context) {
  Random& random = context.random();
  mlir::Operation* op = RandomUnknownOp(context);
  if (!op || op->getNumResults() == 0) return;
  const Examples& examples = context.State<Examples>();
  mlir::Operation* example = random.Percent(70) ? examples.DrawLike(op, random)
                                                : examples.Draw(random);
  if (!example || example->getNumResults() == 0) return;
  const mlir::Value result = op->getResult(random.Below(op->getNumResults()));
  if (!context.CanAffordToScan(result.getUses(), 8)) return;
  protos::RetypeUnknownResult message;
  message.set_value(context.IdOf(result));
  message.set_type(context.Spell(
      example->getResult(random.Below(example->getNumResults())).getType()));
  context.ApplyGuess(
      op->getName().getStringRef() + (example->getName() == op->getName()
                                          ? " gives a seen type"
                                          : " gives any type"),
      message);
}

const Registration<RetypeUnknownResult> kRetypeUnknownResult({
    .mode = Mode::kMutate,
    .summary = "Gives a result of an unknown op a type that a seed has.",
    .pass = {.name = "retype-unknown-results",
             .run = RetypeUnknownResults,
             .chance = {0, 20}},
});

}  // namespace
}  // namespace morph::unknown_op
