#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/loop_values.h"

namespace morph {
namespace {

// Precondition: `argument` is a scalar or vector that a loop carries or
// forwards, and neither its initial nor its next value is irrelevant.
// Effect: the loop has the same value once more. The new argument and the new
// result are synonyms of the old ones.
class DuplicateCarriedValue
    : public TransformationOf<protos::DuplicateCarriedValue> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    argument_ = module.FindValue(message().argument());
    values_ = LoopValues::Holding(module, argument_);
    if (!values_ || !IsCheapToCarry(argument_)) return false;
    const LoopValues::Entry entry = values_->EntryOf(argument_);
    next_ = entry.passed->get();
    initial_ = entry.initial ? entry.initial->get() : next_;
    return !facts.AnyIsIrrelevant({initial_, next_});
  }

  void Apply(Editor& editor, Facts& facts) override {
    const LoopValues::Entry twin = values_->Append(editor, initial_);
    values_->Pass(editor, next_);
    facts.Inherit(twin.argument, argument_);
    if (twin.result)
      facts.Inherit(twin.result, values_->EntryOf(argument_).result);
    editor.SetProduct(twin.argument);
  }

 private:
  std::optional<LoopValues> values_;
  mlir::Value argument_;
  mlir::Value initial_;
  mlir::Value next_;
};

void DuplicateCarriedValues(FuzzerContext& context) {
  const std::optional<LoopValues> values = LoopValues::Choose(context);
  if (!values || values->arguments().empty() || !values->HasRoom()) return;
  const mlir::Value argument = context.random().Pick(values->arguments());
  protos::DuplicateCarriedValue message;
  message.set_argument(context.IdOf(argument));
  const mlir::Value twin = context.Apply(message).value;
  if (!twin) return;
  OfferToSomeUse(context, argument, twin);
  if (const auto grown = LoopValues::Holding(context.module(), twin)) {
    OfferToSomeUse(context, grown->EntryOf(argument).result,
                   grown->EntryOf(twin).result);
  }
}

const Registration<DuplicateCarriedValue> kDuplicateCarriedValue({
    .summary = "Makes a loop carry or forward one of its values twice.",
    .pass = {.name = "duplicate-carried-values",
             .run = DuplicateCarriedValues,
             .recommends = {"permute-carried-values",
                            "replace-uses-with-synonyms"}},
});

}  // namespace
}  // namespace morph
