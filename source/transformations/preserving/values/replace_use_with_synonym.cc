#include "protos/values.pb.h"
#include "source/ir/availability.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `synonym` is a synonym of the use's value that the use can
// take. Effect: the use takes it.
class ReplaceUseWithSynonym
    : public TransformationOf<protos::ReplaceUseWithSynonym> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    use_ = FindUse(module, message().use());
    synonym_ = module.FindValue(message().synonym());
    return use_ && facts.AreSynonyms(use_->get(), synonym_) &&
           CanReplaceUse(module, *use_, synonym_);
  }

  void Apply(Editor& editor, Facts&) override {
    editor.SetOperand(*use_, synonym_);
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::Value synonym_;
};

void ReplaceUsesWithSynonyms(FuzzerContext& context) {
  constexpr unsigned kUsesAlwaysAffordable = 8;
  const Facts& facts = context.facts();
  if (facts.values_with_synonyms().empty()) return;
  const mlir::Value value = context.module().FindValue(
      context.random().Pick(facts.values_with_synonyms()));
  if (!value || value.use_empty() || facts.SynonymsOf(value).empty() ||
      !context.CanAffordToScan(value.getUses(), kUsesAlwaysAffordable)) {
    return;
  }
  mlir::OpOperand& use =
      *context.random().Pick(SortedUses(context.module(), value));
  mlir::Value synonym = context.module().FindValue(
      context.random().Pick(facts.SynonymsOf(value)));
  if (!CanReplaceUse(context.module(), use, synonym)) {
    synonym = context.RandomValue(use.getOwner(), [&](mlir::Value other) {
      return other != value && other.getType() == value.getType() &&
             facts.AreSynonyms(value, other);
    });
  }
  OfferSynonym(context, use, synonym);
}

const Registration<ReplaceUseWithSynonym> kReplaceUseWithSynonym({
    .summary = "Makes an operand take a synonym of its value.",
    .pass = {.name = "replace-uses-with-synonyms",
             .run = ReplaceUsesWithSynonyms,
             .chance = {40, 80}},
});

}  // namespace
}  // namespace morph
