#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/loop_values.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

using UnusedCarried = protos::AddUnusedCarriedValue;

// Precondition: `operand` is a scalar or vector that is not poison where the
// loop passes its values on. Unless the value is forwarded, `initial` is such a
// value before the loop. An update other than REPLACE needs integers and a
// `for`. Effect: the loop has one more value, which each trip updates with the
// operand. It is irrelevant.
class AddUnusedCarriedValue : public TransformationOf<UnusedCarried> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    values_ = LoopValues::Find(module, message().loop(), message().forwarded());
    if (!values_ || !UnusedCarried::Update_IsValid(message().update()))
      return false;
    operand_ = FindValueAt(module, message().operand(), values_->passer());
    initial_ = values_->forwarded()
                   ? operand_
                   : FindValueAt(module, message().initial(), values_->loop());
    return IsCheapToCarry(operand_) && facts.IsNotPoison(operand_) &&
           facts.IsNotPoison(initial_) &&
           initial_.getType() == operand_.getType() &&
           (message().update() == UnusedCarried::REPLACE ||
            (!values_->is_while() && Vocabulary::At(values_->loop())
                                         .HasIntegerOps(operand_.getType())));
  }

  void Apply(Editor& editor, Facts& facts) override {
    const LoopValues::Entry entry = values_->Append(editor, initial_);
    facts.MarkIrrelevant(entry.argument);
    if (entry.result) facts.MarkIrrelevant(entry.result);
    mlir::Value next = operand_;
    if (message().update() != UnusedCarried::REPLACE) {
      editor.Before(values_->passer());
      next =
          Vocabulary::At(values_->loop())
              .Binary(editor,
                      message().update() == UnusedCarried::ADD ? BinaryOp::kAdd
                      : message().update() == UnusedCarried::MULTIPLY
                          ? BinaryOp::kMultiply
                          : BinaryOp::kXor,
                      entry.argument, operand_);
      facts.MarkIrrelevant(next);
    }
    values_->Pass(editor, next);
  }

 private:
  std::optional<LoopValues> values_;
  mlir::Value initial_;
  mlir::Value operand_;
};

void AddUnusedCarriedValues(FuzzerContext& context) {
  const std::optional<LoopValues> values = LoopValues::Choose(context);
  if (!values || !values->HasRoom()) return;
  mlir::Value operand =
      context.RandomValue(values->passer(), [&](mlir::Value value) {
        return IsCheapToCarry(value) && context.facts().IsNotPoison(value);
      });
  if (!values->is_while() && context.random().Percent(40))
    operand = values->block()->getArgument(0);
  if (!operand) return;
  UnusedCarried message;
  message.set_loop(context.IdOf(values->loop()));
  message.set_forwarded(values->forwarded());
  message.set_operand(context.IdOf(operand));
  if (!values->forwarded()) {
    message.set_initial(context.IdOf(
        ObtainIrrelevant(context, values->loop(), operand.getType())));
  }
  if (!values->is_while() &&
      mlir::getElementTypeOrSelf(operand).isIntOrIndex()) {
    message.set_update(context.random().Pick(
        {UnusedCarried::REPLACE, UnusedCarried::ADD, UnusedCarried::ADD,
         UnusedCarried::MULTIPLY, UnusedCarried::XOR}));
  }
  context.Apply(message);
}

const Registration<AddUnusedCarriedValue> kAddUnusedCarriedValue({
    .summary =
        "Makes a loop carry or forward one more value, which nothing needs.",
    .pass = {.name = "add-unused-carried-values",
             .run = AddUnusedCarriedValues,
             .chance = {10, 40},
             .recommends = {"permute-carried-values",
                            "replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
