#include <algorithm>
#include <optional>
#include <utility>

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/functions.pb.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/preserving/functions/swaps.h"

namespace morph {
namespace {

// Precondition: every call of `function` is known, and `first` and `second` are
// the positions of two of its results.
// Effect: they change places, in its returns and its calls.
class SwapResults : public TransformationOf<protos::SwapResults> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    owned_ = FindOwnedFunction(module, module.FindOp(message().function()));
    return owned_ && message().first() != message().second() &&
           std::max(message().first(), message().second()) <
               owned_->function.getNumResults() &&
           // Halfway through a conversion, a return may give one struct for
           // them all.
           llvm::all_of(
               ReturnsOf(owned_->function),
               [&](mlir::Operation* exit) {
                 return exit->getNumOperands() ==
                        owned_->function.getNumResults();
               });
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::FunctionOpInterface function = owned_->function;
    const unsigned first = message().first();
    const unsigned second = message().second();
    auto types = llvm::to_vector(function.getResultTypes());
    std::swap(types[first], types[second]);
    editor.Modify(function, [&] {
      function.setType(
          function.cloneTypeWith(function.getArgumentTypes(), types));
    });
    SwapEntries(editor, function, "res_attrs", first, second);
    for (mlir::Operation* exit : ReturnsOf(function))
      SwapOperandsAt(editor, exit, first, second);
    for (mlir::Operation* call : owned_->calls) {
      SwapValues(editor, call->getResult(first), call->getResult(second));
      SwapEntries(editor, call, "res_attrs", first, second);
    }
  }

 private:
  std::optional<OwnedFunction> owned_;
};

void SwapSomeResults(FuzzerContext& context) {
  std::optional<OwnedFunction> owned = ObtainOwnedFunction(context);
  if (!owned || owned->function.getNumResults() < 2) return;
  const unsigned count = owned->function.getNumResults();
  protos::SwapResults message;
  message.set_function(context.IdOf(owned->function.getOperation()));
  message.set_first(context.random().Below(count));
  message.set_second((message.first() + 1 + context.random().Below(count - 1)) %
                     count);
  context.Apply(message);
}

const Registration<SwapResults> kSwapResults({
    .summary = "Swaps two results of a function.",
    .pass = {.name = "swap-results", .run = SwapSomeResults, .chance = {0, 20}},
});

}  // namespace
}  // namespace morph
