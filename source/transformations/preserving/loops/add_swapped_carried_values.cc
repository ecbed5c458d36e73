#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/preserving/loops/loop_values.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `loop` is a `for` with a known number of trips; `first` and
// `second` are scalars or vectors of one type, available before it and not
// irrelevant.
// Effect: the loop carries both, and each trip exchanges them. Each new result
// is a synonym of the value that ends up there.
class AddSwappedCarriedValues
    : public TransformationOf<protos::AddSwappedCarriedValues> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    values_ = LoopValues::Find(module, message().loop(), /*forwarded=*/false);
    const std::optional<CountedLoop> loop =
        CountedLoop::Find(module, facts, message().loop());
    if (!values_ || !loop || !loop->trips()) return false;
    ends_swapped_ = *loop->trips() % 2 == 1;
    first_ = FindValueAt(module, message().first(), loop->op());
    second_ = FindValueAt(module, message().second(), loop->op());
    return IsCheapToCarry(first_) && second_ &&
           first_.getType() == second_.getType() &&
           !facts.AnyIsIrrelevant({first_, second_});
  }

  void Apply(Editor& editor, Facts& facts) override {
    const mlir::Value left = values_->Append(editor, first_).argument;
    const mlir::Value right = values_->Append(editor, second_).argument;
    values_->Pass(editor, right);
    values_->Pass(editor, left);
    const mlir::Value holds_first =
        values_->EntryOf(ends_swapped_ ? right : left).result;
    facts.Inherit(holds_first, first_);
    facts.Inherit(values_->EntryOf(ends_swapped_ ? left : right).result,
                  second_);
    editor.SetProduct(holds_first);
  }

 private:
  std::optional<LoopValues> values_;
  mlir::Value first_;
  mlir::Value second_;
  bool ends_swapped_ = false;
};

void AddSwappedCarriedValuePairs(FuzzerContext& context) {
  const std::optional<LoopValues> values = LoopValues::Choose(context);
  if (!values || values->is_while() || !values->HasRoom()) return;
  const mlir::Value first =
      context.RandomValue(values->loop(), [](mlir::Value value) {
        return IsCheapToCarry(value) && !value.use_empty();
      });
  if (!first) return;
  protos::AddSwappedCarriedValues message;
  message.set_loop(context.IdOf(values->loop()));
  message.set_first(context.IdOf(first));
  message.set_second(
      context.IdOf(context.RandomValue(values->loop(), [&](mlir::Value value) {
        return value != first && value.getType() == first.getType();
      })));
  OfferToSomeUse(context, first, context.Apply(message).value);
}

const Registration<AddSwappedCarriedValues> kAddSwappedCarriedValues({
    .summary = "Makes a loop carry two values that change places in each trip.",
    .pass = {.name = "add-swapped-carried-values",
             .run = AddSwappedCarriedValuePairs,
             .chance = {10, 40},
             .recommends = {"permute-carried-values",
                            "replace-uses-with-synonyms"}},
});

}  // namespace
}  // namespace morph
