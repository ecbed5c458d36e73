#include <optional>

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/functions.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/availability.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `function` is a `func.func` whose every call is known, and
// `value` is a scalar or vector that is available at each of its returns. In a
// function that is safe to call, it is a parameter or is not poison.
// Effect: the function also returns it. At each call, the new result is
// irrelevant, known, or a synonym of an argument, as far as the value is.
class AddResult : public TransformationOf<protos::AddResult> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    owned_ = FindOwnedFunction(
        module, module.FindOp<mlir::func::FuncOp>(message().function()));
    value_ = module.FindValue(message().value());
    if (!owned_ || !value_ ||
        !Vocabulary::Of(owned_->function).HasSelect(value_.getType()))
      return false;
    // MLIR 22 cannot parse `%r#0` as an affine subscript.
    if (llvm::any_of(owned_->calls, [](mlir::Operation* call) {
          return call->getNumResults() == 1 &&
                 llvm::any_of(call->getUses(), IsAffineIndex);
        }))
      return false;
    returns_ = ReturnsOf(owned_->function);
    return !returns_.empty() &&
           llvm::all_of(returns_,
                        [&](mlir::Operation* exit) {
                          return IsAvailable(module, value_, exit);
                        }) &&
           (!facts.IsSafeToCall(owned_->function) || IsParameter() ||
            facts.IsNotPoison(value_));
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::FunctionOpInterface function = owned_->function;
    editor.Modify(function, [&] {
      (void)function.insertResult(function.getNumResults(), value_.getType(),
                                  nullptr);
    });
    for (mlir::Operation* exit : returns_) {
      editor.Modify(
          exit, [&] { exit->insertOperands(exit->getNumOperands(), value_); });
    }
    // Rebuilding a recursive call may replace the value itself.
    const bool irrelevant = facts.IsIrrelevant(value_);
    const mlir::TypedAttr known = facts.KnownValue(value_);
    const auto parameter =
        IsParameter() ? llvm::cast<mlir::BlockArgument>(value_) : nullptr;
    for (mlir::Operation* call : owned_->calls) {
      const Editor::RolesFor roles(editor, editor.IdOf(call));
      editor.Before(call);
      mlir::Operation* wider =
          CreateCall(editor, function, call->getOperands());
      editor.Replace(call, wider->getResults().drop_back(), wider);
      const mlir::Value result = wider->getResults().back();
      if (irrelevant) {
        facts.MarkIrrelevant(result);
      } else if (parameter) {
        facts.Inherit(result, wider->getOperand(parameter.getArgNumber()));
      } else if (known) {
        facts.SetKnownValue(result, known);
      }
      editor.SetProduct(result);
    }
  }

 private:
  bool IsParameter() {
    return llvm::is_contained(owned_->function.getArguments(), value_);
  }

  std::optional<OwnedFunction> owned_;
  mlir::Value value_;
  llvm::SmallVector<mlir::Operation*> returns_;
};

void AddResults(FuzzerContext& context) {
  std::optional<OwnedFunction> owned = ObtainOwnedFunction(context);
  if (!owned || owned->function.getNumResults() > 5) return;
  const auto returns = ReturnsOf(owned->function);
  if (returns.empty()) return;
  const mlir::Value value =
      owned->function.getNumArguments() > 0 && context.random().Coin()
          ? context.random().Pick(owned->function.getArguments())
          : context.RandomValue(returns.front(), [](mlir::Value nearby) {
              return nearby.getType().isIntOrIndexOrFloat();
            });
  protos::AddResult message;
  message.set_function(context.IdOf(owned->function.getOperation()));
  message.set_value(context.IdOf(value));
  context.Apply(message);
}

const Registration<AddResult> kAddResult({
    .summary = "Makes a function return one more value.",
    .pass = {.name = "add-results",
             .run = AddResults,
             .chance = {0, 30},
             .recommends = {"swap-results", "replace-uses-with-synonyms"}},
});

}  // namespace
}  // namespace morph
