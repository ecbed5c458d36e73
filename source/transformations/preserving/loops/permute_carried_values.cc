#include <optional>

#include "protos/loops.pb.h"
#include "source/transformations/preserving/loops/loop_values.h"

namespace morph {
namespace {

// Each takes over the other's type, uses and id.
void ExchangeRoles(Editor& editor, mlir::Value first, mlir::Value second) {
  const auto first_uses =
      llvm::to_vector(llvm::make_pointer_range(first.getUses()));
  const mlir::Type first_type = first.getType();
  editor.ReplaceUses(second, first);
  for (mlir::OpOperand* use : first_uses) editor.SetOperand(*use, second);
  editor.SetType(first, second.getType());
  editor.SetType(second, first_type);
  editor.SwapIds(first, second);
}

void ExchangeOperands(Editor& editor, mlir::OpOperand& first,
                      mlir::OpOperand& second) {
  const mlir::Value first_value = first.get();
  editor.SetOperand(first, second.get());
  editor.SetOperand(second, first_value);
}

// Precondition: `first` and `second` are two values that one loop carries, or
// two that it forwards.
// Effect: they change places, as operands, arguments and results.
class PermuteCarriedValues
    : public TransformationOf<protos::PermuteCarriedValues> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    const mlir::Value first = module.FindValue(message().first());
    const mlir::Value second = module.FindValue(message().second());
    const std::optional<LoopValues> values = LoopValues::Holding(module, first);
    if (!values || first == second ||
        !llvm::is_contained(values->arguments(), second))
      return false;
    first_ = values->EntryOf(first);
    second_ = values->EntryOf(second);
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    if (first_.initial)
      ExchangeOperands(editor, *first_.initial, *second_.initial);
    ExchangeOperands(editor, *first_.passed, *second_.passed);
    ExchangeRoles(editor, first_.argument, second_.argument);
    if (first_.result) ExchangeRoles(editor, first_.result, second_.result);
  }

 private:
  LoopValues::Entry first_;
  LoopValues::Entry second_;
};

void PermuteCarriedValuePairs(FuzzerContext& context) {
  const std::optional<LoopValues> values = LoopValues::Choose(context);
  if (!values || values->arguments().size() < 2) return;
  // Bufferization wants each tensor of an `scf.while` at one place in both
  // lists.
  if (values->is_while() && !llvm::all_of(values->arguments(), IsCheapToCarry))
    return;
  protos::PermuteCarriedValues message;
  message.set_first(context.IdOf(context.random().Pick(values->arguments())));
  message.set_second(context.IdOf(context.random().Pick(values->arguments())));
  context.Apply(message);
}

const Registration<PermuteCarriedValues> kPermuteCarriedValues({
    .summary = "Exchanges the positions of two values that a loop carries or "
               "forwards.",
    .pass = {.name = "permute-carried-values", .run = PermuteCarriedValuePairs},
});

}  // namespace
}  // namespace morph
