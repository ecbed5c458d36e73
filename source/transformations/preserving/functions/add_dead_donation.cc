#include <optional>

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/control_flow.pb.h"
#include "protos/functions.pb.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/functions/add_call.h"
#include "source/transformations/preserving/functions/donor_code.h"

namespace morph {
namespace {

// Precondition: `module` is a `builtin.module`, and `function` is the text of a
// `func.func` that mentions no symbol.
// Effect: the module ends in that function, which is private and dead: only
// dead code may call it.
class AddDeadDonation : public TransformationOf<protos::AddDeadDonation> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    donation_ =
        Donation::Parse(module, message().module(), message().function());
    return donation_.has_value();
  }

  void Apply(Editor& editor, Facts& facts) override {
    for (mlir::Block& block : donation_->Insert(editor)) facts.MarkDead(&block);
  }

 private:
  std::optional<Donation> donation_;
};

void AddDeadDonations(FuzzerContext& context) {
  if (!WantsDonation(context)) return;
  protos::AddDeadDonation message;
  message.set_module(context.IdOf(context.module().root().getOperation()));
  message.set_function(ExcerptFromDonor(context));
  if (message.function().empty()) return;
  // Found first, so that it is not in the donation itself.
  mlir::Operation* point = ObtainDeadPoint(context);
  if (!point || !context.Apply(message)) return;
  mlir::Operation* call =
      CallWithAnyArguments(context, point,
                           llvm::cast<mlir::FunctionOpInterface>(
                               context.module().root().getBody()->back()));
  if (!call || context.random().Percent(30)) return;
  protos::InlineCall inlining;
  inlining.set_call(context.IdOf(call));
  context.Apply(inlining);
}

const Registration<AddDeadDonation> kAddDeadDonation({
    .summary =
        "Adds code from a donor, as a function that only dead code calls.",
    .pass = {.name = "add-dead-donations",
             .run = AddDeadDonations,
             .chance = {0, 0},
             .recommends = {"replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
