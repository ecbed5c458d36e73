#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/loop_values.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `value` is a scalar or vector that is available before the loop
// and not irrelevant; `passes_argument` needs a `for`.
// Effect: the loop carries or forwards it unchanged. The new argument and the
// new result are its synonyms.
class AddInvariantCarriedValue
    : public TransformationOf<protos::AddInvariantCarriedValue> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    values_ = LoopValues::Find(module, message().loop(), message().forwarded());
    if (!values_ || (message().passes_argument() && values_->is_while()))
      return false;
    value_ = FindValueAt(module, message().value(), values_->loop());
    return IsCheapToCarry(value_) && !facts.IsIrrelevant(value_);
  }

  void Apply(Editor& editor, Facts& facts) override {
    const LoopValues::Entry entry = values_->Append(editor, value_);
    values_->Pass(editor,
                  message().passes_argument() ? entry.argument : value_);
    facts.Inherit(entry.argument, value_);
    if (entry.result) facts.Inherit(entry.result, value_);
    editor.SetProduct(entry.argument);
  }

 private:
  std::optional<LoopValues> values_;
  mlir::Value value_;
};

void AddInvariantCarriedValues(FuzzerContext& context) {
  const std::optional<LoopValues> values = LoopValues::Choose(context);
  if (!values || !values->HasRoom()) return;
  const mlir::Value value =
      context.RandomValue(values->loop(), [](mlir::Value value) {
        return IsCheapToCarry(value) && !value.use_empty();
      });
  protos::AddInvariantCarriedValue message;
  message.set_loop(context.IdOf(values->loop()));
  message.set_forwarded(values->forwarded());
  message.set_value(context.IdOf(value));
  message.set_passes_argument(!values->is_while() && context.random().Coin());
  const mlir::Value argument = context.Apply(message).value;
  if (!argument) return;
  OfferToSomeUse(context, value, argument);
  if (const auto grown = LoopValues::Holding(context.module(), argument)) {
    OfferToSomeUse(context, value, grown->EntryOf(argument).result);
  }
}

const Registration<AddInvariantCarriedValue> kAddInvariantCarriedValue({
    .summary = "Makes a loop carry or forward a value from outside, unchanged.",
    .pass = {.name = "add-invariant-carried-values",
             .run = AddInvariantCarriedValues,
             .chance = {10, 40},
             .recommends = {"permute-carried-values",
                            "replace-uses-with-synonyms"}},
});

}  // namespace
}  // namespace morph
