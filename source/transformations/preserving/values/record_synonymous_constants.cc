#include "mlir/IR/TypeUtilities.h"
#include "protos/values.pb.h"
#include "source/facts/derivation.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

bool DifferInSignAlone(mlir::TypedAttr first, mlir::TypedAttr second) {
  if (!mlir::getElementTypeOrSelf(first.getType()).isInteger() ||
      !mlir::getElementTypeOrSelf(second.getType()).isInteger() ||
      IntegerWidth(first.getType()) == 0 ||
      IntegerWidth(first.getType()) != IntegerWidth(second.getType())) {
    return false;
  }
  auto lanes = llvm::dyn_cast<mlir::DenseElementsAttr>(first);
  if (lanes) {
    return lanes.bitcast(mlir::getElementTypeOrSelf(second.getType())) ==
           second;
  }
  return llvm::isa<mlir::IntegerAttr>(second) &&
         UniformInteger(first) == UniformInteger(second);
}

// Precondition: both values are live and known, and so not irrelevant; they are
// equal, or differ in signedness alone; they are not synonyms yet.
// Effect: they are synonyms. The module does not change.
class RecordSynonymousConstants
    : public TransformationOf<protos::RecordSynonymousConstants> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    first_ = module.FindValue(message().first());
    second_ = module.FindValue(message().second());
    const mlir::TypedAttr first = facts.KnownValue(first_);
    const mlir::TypedAttr second = facts.KnownValue(second_);
    return first && second && first_ != second_ &&
           (first == second || DifferInSignAlone(first, second)) &&
           !facts.AreSynonyms(first_, second_) &&
           !facts.IsDead(first_.getParentBlock()) &&
           !facts.IsDead(second_.getParentBlock());
  }

  void Apply(Editor&, Facts& facts) override {
    facts.JoinSynonyms(first_, second_);
  }

 private:
  mlir::Value first_;
  mlir::Value second_;
};

void RecordConstants(FuzzerContext& context) {
  mlir::OpOperand* use = context.RandomUse();
  const mlir::TypedAttr known =
      use ? context.facts().KnownValue(use->get()) : nullptr;
  if (!known) return;
  const mlir::Value other =
      context.RandomValue(use->getOwner(), [&](mlir::Value value) {
        return value != use->get() && value.getType() == known.getType() &&
               context.facts().KnownValue(value) == known;
      });
  protos::RecordSynonymousConstants message;
  message.set_first(context.IdOf(use->get()));
  message.set_second(context.IdOf(other));
  context.Apply(message);
}

const Registration<RecordSynonymousConstants> kRecordSynonymousConstants({
    .summary = "Records that two values with the same known bits are synonyms.",
    .pass = {.name = "record-synonymous-constants",
             .run = RecordConstants,
             .recommends = {"replace-uses-with-synonyms"}},
});

}  // namespace
}  // namespace morph
