#include "source/facts/derivation.h"
#include "source/transformations/preserving/arithmetic/evaluation.h"
#include "source/transformations/preserving/arithmetic/known_values.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

std::optional<bool> DecideByRanges(Scalar::Op comparison,
                                   const llvm::ConstantRange& left,
                                   const llvm::ConstantRange& right) {
  const llvm::CmpInst::Predicate predicate = LlvmPredicateOf(comparison);
  if (left.icmp(predicate, right)) return true;
  if (left.icmp(llvm::CmpInst::getInversePredicate(predicate), right)) {
    return false;
  }
  return std::nullopt;
}

bool IsDefinedInteger(const Facts& facts, mlir::Value value) {
  return value && value.getType().isSignlessIntOrIndex() &&
         !facts.IsIrrelevant(value) && facts.IsNotPoison(value);
}

// Precondition: `left` and `right` are scalars of one integer type, available
// at `before`, neither poison nor irrelevant, and their ranges decide the
// comparison.
// Effect: the comparison is put before `before`, and its value is known.
class AddDecidedComparison
    : public TransformationOf<protos::AddDecidedComparison> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = FindEditableOp(module, message().before());
    dialect_ = ScalarDialect::At(before_, message().in_index_dialect());
    left_ = FindValueAt(module, message().left(), before_);
    right_ = FindValueAt(module, message().right(), before_);
    if (!dialect_ || !IsIntegerComparison(message().comparison()) ||
        !IsDefinedInteger(facts, left_) || !IsDefinedInteger(facts, right_) ||
        left_.getType() != right_.getType() ||
        !dialect_->Handles(left_.getType())) {
      return false;
    }
    holds_ = DecideByRanges(message().comparison(), facts.RangeOf(left_),
                            facts.RangeOf(right_));
    return holds_.has_value();
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    facts.SetKnownValue(
        dialect_->Create(editor, message().comparison(), {left_, right_}),
        editor.builder().getBoolAttr(*holds_));
  }

 private:
  mlir::Operation* before_ = nullptr;
  std::optional<ScalarDialect> dialect_;
  mlir::Value left_;
  mlir::Value right_;
  std::optional<bool> holds_;
};

void AddDecidedComparisons(FuzzerContext& context) {
  mlir::OpOperand* use = RandomArithmeticUse(context);
  if (!use) return;
  mlir::Operation* before = use->getOwner();
  const mlir::Value left = context.RandomValue(before, [&](mlir::Value value) {
    return !LiteralOf(value) && IsDefinedInteger(context.facts(), value);
  });
  if (!left) return;
  // On or just beyond an end of the range, where an analysis is off by one.
  Random& random = context.random();
  const llvm::ConstantRange range = context.facts().RangeOf(left);
  llvm::APInt bound =
      random.Pick({range.getSignedMin(), range.getSignedMin() - 1,
                   range.getSignedMax(), range.getSignedMax() + 1});
  if (random.Percent(25)) bound = RandomInteger(random, range.getBitWidth());
  const auto comparison =
      static_cast<Scalar::Op>(random.Between(Scalar::EQ, Scalar::UGE));
  if (!DecideByRanges(comparison, range, bound)) return;
  protos::AddDecidedComparison message;
  message.set_before(context.IdOf(before));
  message.set_comparison(comparison);
  message.set_left(context.IdOf(left));
  message.set_right(context.IdOf(
      AddLiteral(context, before, UniformConstant(left.getType(), bound))));
  message.set_in_index_dialect(left.getType().isIndex() && random.Percent(30));
  MakeUseDependOn(context, *use, context.Apply(message).value);
}

const Registration<AddDecidedComparison> kAddDecidedComparison({
    .summary = "Compares a value with an end of its range, which gives a known "
               "condition.",
    .pass = {.name = "add-decided-comparisons",
             .run = AddDecidedComparisons,
             .recommends = {"invert-comparisons"}},
});

}  // namespace
}  // namespace morph
