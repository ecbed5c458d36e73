#include "protos/mutations.pb.h"
#include "source/ir/availability.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/mutations/value_sources.h"
#include "source/transformations/support/signatures.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// The function whose parameters the op can use.
mlir::FunctionOpInterface FunctionSeenFrom(mlir::Operation* op) {
  return llvm::dyn_cast_or_null<mlir::FunctionOpInterface>(
      op->getParentWithTrait<mlir::OpTrait::IsIsolatedFromAbove>());
}

// Precondition: the use is in a function other than `@main` that is only
// mentioned by plain calls, and `arguments` has a value for each of those.
// Effect: the function has a new last parameter, which the use takes.
class ReplaceUseWithNewParameter
    : public TransformationOf<protos::ReplaceUseWithNewParameter> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    use_ = FindUse(module, message().use());
    if (!use_ || NeedsItsDefinition(*use_)) return false;
    const mlir::Type type = use_->get().getType();
    function_ = FunctionSeenFrom(use_->getOwner());
    calls_ = AllCallsOf(module, function_);
    if (!calls_ || !CanAppendParameter(function_, type)) return false;
    arguments_ =
        FindCallArguments(module, *calls_, message().arguments(), type);
    return arguments_.has_value();
  }

  void Apply(Editor& editor, Facts&) override {
    // A recursive call moves its operands when it gets one more.
    mlir::Operation* user = use_->getOwner();
    const mlir::Value parameter = AppendParameter(
        editor, function_, use_->get().getType(), *calls_, *arguments_);
    editor.SetOperand(user->getOpOperand(message().use().index()), parameter);
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::FunctionOpInterface function_;
  std::optional<Calls> calls_;
  std::optional<llvm::SmallVector<mlir::Value>> arguments_;
};

void ReplaceUsesWithNewParameters(FuzzerContext& context) {
  constexpr unsigned kMostParameters = 24;
  constexpr size_t kMostCalls = 32;
  mlir::OpOperand* use = context.RandomUse();
  if (!use) return;
  auto function = FunctionSeenFrom(use->getOwner());
  const std::optional<Calls> calls = AllCallsOf(context.module(), function);
  if (!calls || calls->size() > kMostCalls ||
      function.getNumArguments() >= kMostParameters) {
    return;
  }
  protos::ReplaceUseWithNewParameter message;
  *message.mutable_use() = NameUse(context.module(), *use);
  for (mlir::Operation* call : *calls) {
    protos::CallArgument& argument = *message.add_arguments();
    argument.set_call(context.IdOf(call));
    argument.set_value(
        context.IdOf(FindOrGenerateValue(context, call, use->get().getType())));
  }
  context.Apply(message);
}

const Registration<ReplaceUseWithNewParameter> kReplaceUseWithNewParameter({
    .mode = Mode::kMutate,
    .summary =
        "Makes an operand take a new parameter, and updates the callers.",
    .pass = {.name = "replace-uses-with-new-parameters",
             .run = ReplaceUsesWithNewParameters,
             .chance = {0, 20}},
});

}  // namespace
}  // namespace morph
