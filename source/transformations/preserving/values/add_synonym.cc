#include <optional>

#include "protos/values.pb.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

struct NeutralRule {
  protos::AddSynonym::Identity identity;
  BinaryOp op;
  int neutral;
};

constexpr NeutralRule kNeutralRules[] = {
    {protos::AddSynonym::ADD_ZERO, BinaryOp::kAdd, 0},
    {protos::AddSynonym::SUBTRACT_ZERO, BinaryOp::kSubtract, 0},
    {protos::AddSynonym::MULTIPLY_BY_ONE, BinaryOp::kMultiply, 1},
    {protos::AddSynonym::OR_ZERO, BinaryOp::kOr, 0},
    {protos::AddSynonym::XOR_ZERO, BinaryOp::kXor, 0},
    {protos::AddSynonym::AND_ONES, BinaryOp::kAnd, -1},
};

// Precondition: the values are available at `before`, and `value` is not
// irrelevant. For SELECT, `helper` is a known condition, or one that is not
// poison if `alternative` is `value`. Otherwise `value` is of integers, and
// `helper` is known to be the op's neutral element.
// Effect: the op is put before `before`, and is a synonym of `value`.
class AddSynonym : public TransformationOf<protos::AddSynonym> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = FindEditableOp(module, message().before());
    value_ = FindValueAt(module, message().value(), before_);
    helper_ = FindValueAt(module, message().helper(), before_);
    if (!value_ || !helper_ || facts.IsIrrelevant(value_)) return false;
    const mlir::Type type = value_.getType();
    if (message().identity() == protos::AddSynonym::SELECT) {
      alternative_ = FindValueAt(module, message().alternative(), before_);
      return alternative_ && alternative_.getType() == type &&
             Vocabulary::At(before_).HasSelect(type) &&
             helper_.getType().isSignlessInteger(1) &&
             (facts.KnownCondition(helper_) ||
              (alternative_ == value_ && facts.IsNotPoison(helper_)));
    }
    rule_ = llvm::find_if(kNeutralRules, [&](const NeutralRule& rule) {
      return rule.identity == message().identity();
    });
    const std::optional<llvm::APInt> known = facts.KnownInteger(helper_);
    return rule_ != std::end(kNeutralRules) && helper_.getType() == type &&
           Vocabulary::At(before_).HasIntegerOps(type) && known &&
           (rule_->neutral < 0 ? known->isAllOnes() : *known == rule_->neutral);
  }

  void Apply(Editor& editor, Facts& facts) override {
    const Vocabulary vocabulary = Vocabulary::At(before_);
    editor.Before(before_);
    mlir::Value synonym;
    if (rule_) {
      synonym = vocabulary.Binary(editor, rule_->op, value_, helper_);
    } else if (facts.KnownCondition(helper_).value_or(true)) {
      synonym = vocabulary.Select(editor, helper_, value_, alternative_);
    } else {
      synonym = vocabulary.Select(editor, helper_, alternative_, value_);
    }
    facts.Inherit(synonym, value_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::Value value_;
  mlir::Value helper_;
  mlir::Value alternative_;
  const NeutralRule* rule_ = nullptr;
};

void AddSynonyms(FuzzerContext& context) {
  mlir::OpOperand* use = context.RandomUse();
  if (!use || context.facts().IsIrrelevant(use->get())) return;
  mlir::Operation* before = use->getOwner();
  const mlir::Type type = use->get().getType();
  Random& random = context.random();
  protos::AddSynonym message;
  message.set_before(context.IdOf(before));
  message.set_value(context.IdOf(use->get()));
  if (Vocabulary::At(before).HasIntegerOps(type) && random.Percent(75)) {
    const NeutralRule rule = random.Pick(kNeutralRules);
    message.set_identity(rule.identity);
    message.set_helper(
        context.IdOf(ObtainInteger(context, before, type, rule.neutral)));
  } else if (!Vocabulary::At(before).HasSelect(type)) {
    return;
  } else if (random.Percent(75)) {
    message.set_identity(protos::AddSynonym::SELECT);
    message.set_helper(
        context.IdOf(ObtainCondition(context, before, random.Coin())));
    message.set_alternative(
        context.IdOf(ObtainAnyValue(context, before, type)));
  } else {
    message.set_identity(protos::AddSynonym::SELECT);
    message.set_helper(context.IdOf(ObtainIrrelevant(
        context, before, mlir::IntegerType::get(type.getContext(), 1))));
    message.set_alternative(message.value());
  }
  OfferSynonym(context, *use, context.Apply(message).value);
}

const Registration<AddSynonym> kAddSynonym({
    .summary = "Computes a value again, as `x + 0`, `x * 1` or a select.",
    .pass = {.name = "add-synonyms",
             .run = AddSynonyms,
             .recommends = {"replace-uses-with-synonyms", "hide-constants"}},
});

}  // namespace
}  // namespace morph
