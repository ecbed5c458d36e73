#include <optional>

#include "protos/functions.pb.h"
#include "source/facts/derivation.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/signatures.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: the use is of a scalar or vector of known value, in a function
// that is not safe to call and whose every call is known. Each has an argument,
// available there, that is known to have that value.
// Effect: they pass it for a new last parameter, which the use takes.
class ReplaceConstantWithParameter
    : public TransformationOf<protos::ReplaceConstantWithParameter> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    use_ = FindUse(module, message().use());
    if (!use_) return false;
    value_ = facts.KnownValue(use_->get());
    owned_ = FindOwnedFunction(
        module, use_->getOwner()
                    ->getParentWithTrait<mlir::OpTrait::IsIsolatedFromAbove>());
    if (!value_ || !owned_ || facts.IsSafeToCall(owned_->function) ||
        !Vocabulary::Of(owned_->function).HasSelect(value_.getType()))
      return false;
    arguments_ = FindCallArguments(module, owned_->calls, message().arguments(),
                                   value_.getType());
    return arguments_ && llvm::all_of(*arguments_, [&](mlir::Value argument) {
             return facts.KnownValue(argument) == value_;
           });
  }

  void Apply(Editor& editor, Facts& facts) override {
    // The user may be one of the calls, whose operands are about to move.
    mlir::Operation* user = use_->getOwner();
    const mlir::Value parameter = AppendParameter(
        editor, owned_->function, value_.getType(), owned_->calls, *arguments_);
    facts.SetKnownValue(parameter, value_);
    editor.SetOperand(user->getOpOperand(message().use().index()), parameter);
  }

 private:
  mlir::OpOperand* use_ = nullptr;
  mlir::TypedAttr value_;
  std::optional<OwnedFunction> owned_;
  std::optional<llvm::SmallVector<mlir::Value>> arguments_;
};

// Among the first ops of the function.
mlir::OpOperand* RandomUseOfLiteral(FuzzerContext& context,
                                    mlir::Operation* function) {
  llvm::SmallVector<mlir::OpOperand*> uses;
  int left = 48;
  function->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation* op) {
    for (mlir::OpOperand& use : op->getOpOperands()) {
      if (use.get().getType().isIntOrIndexOrFloat() && LiteralOf(use.get()))
        uses.push_back(&use);
    }
    return --left > 0 ? mlir::WalkResult::advance()
                      : mlir::WalkResult::interrupt();
  });
  return uses.empty() ? nullptr : context.random().Pick(uses);
}

void ReplaceConstantsWithParameters(FuzzerContext& context) {
  std::optional<OwnedFunction> owned = ObtainOwnedFunction(context);
  if (!owned || owned->function.getNumArguments() > 10 ||
      context.facts().IsSafeToCall(owned->function))
    return;
  mlir::OpOperand* use = RandomUseOfLiteral(context, owned->function);
  const mlir::TypedAttr value =
      use ? context.facts().KnownValue(use->get()) : nullptr;
  if (!value || !IsEditable(context.module(), use->getOwner())) return;
  protos::ReplaceConstantWithParameter message;
  *message.mutable_use() = NameUse(context.module(), *use);
  for (mlir::Operation* call : owned->calls) {
    protos::CallArgument& argument = *message.add_arguments();
    argument.set_call(context.IdOf(call));
    argument.set_value(context.IdOf(ObtainConstant(context, call, value)));
  }
  context.Apply(message);
}

const Registration<ReplaceConstantWithParameter> kReplaceConstantWithParameter({
    .summary = "Passes a constant as a parameter, which hides it from passes "
               "that see one function.",
    .pass = {.name = "replace-constants-with-parameters",
             .run = ReplaceConstantsWithParameters,
             .recommends = {"swap-parameters", "add-results"}},
});

}  // namespace
}  // namespace morph
