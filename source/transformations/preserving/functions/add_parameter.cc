#include <optional>

#include "protos/functions.pb.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/signatures.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: every call of `function` is known, and has an argument of the
// type that is available there and not poison.
// Effect: they pass it for a new last parameter, which is irrelevant.
class AddParameter : public TransformationOf<protos::AddParameter> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    owned_ = FindOwnedFunction(module, module.FindOp(message().function()));
    type_ = module.spelling().ParseType(message().type());
    if (!owned_ || !type_ || !Vocabulary::Of(owned_->function).HasSelect(type_))
      return false;
    arguments_ =
        FindCallArguments(module, owned_->calls, message().arguments(), type_);
    return arguments_ && llvm::all_of(*arguments_, [&](mlir::Value argument) {
             return facts.IsNotPoison(argument);
           });
  }

  void Apply(Editor& editor, Facts& facts) override {
    facts.MarkIrrelevant(AppendParameter(editor, owned_->function, type_,
                                         owned_->calls, *arguments_));
  }

 private:
  std::optional<OwnedFunction> owned_;
  mlir::Type type_;
  std::optional<llvm::SmallVector<mlir::Value>> arguments_;
};

void AddParameters(FuzzerContext& context) {
  std::optional<OwnedFunction> owned = ObtainOwnedFunction(context);
  if (!owned || owned->function.getNumArguments() > 10) return;
  const mlir::Type type =
      context.random().Percent(30)
          ? mlir::IntegerType::get(context.module().context(), 1)
          : RandomScalarType(context.random(), context.module().context());
  if (!Vocabulary::Of(owned->function).HasSelect(type)) return;
  protos::AddParameter message;
  message.set_function(context.IdOf(owned->function.getOperation()));
  message.set_type(context.Spell(type));
  for (mlir::Operation* call : owned->calls) {
    protos::CallArgument& argument = *message.add_arguments();
    argument.set_call(context.IdOf(call));
    argument.set_value(context.IdOf(ObtainIrrelevant(context, call, type)));
  }
  context.Apply(message);
}

const Registration<AddParameter> kAddParameter({
    .summary = "Gives a function a parameter whose value does not matter.",
    .pass = {.name = "add-parameters",
             .run = AddParameters,
             .chance = {0, 30},
             .recommends = {"swap-parameters", "replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
