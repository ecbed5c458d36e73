#include <string>

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "protos/functions.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `module` is a `builtin.module`, and the types are scalars.
// Effect: it ends in a new private function that returns its parameters, and
// is safe to call.
class AddFunction : public TransformationOf<protos::AddFunction> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    home_ = module.FindOp<mlir::ModuleOp>(message().module());
    if (!home_) return false;
    for (const std::string& text : message().parameter_types()) {
      types_.push_back(module.spelling().ParseType(text));
      if (!types_.back() || !types_.back().isSignlessIntOrIndexOrFloat()) {
        return false;
      }
    }
    name_ = FreshSymbolName(module, home_, "function");
    return !name_.empty();
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.AtEnd(home_.getBody());
    auto function = editor.Create<mlir::func::FuncOp>(
        name_, editor.builder().getFunctionType(types_, types_));
    function.setPrivate();
    mlir::Block* body = editor.CreateBlock(function.getBody(), types_);
    editor.Create<mlir::func::ReturnOp>(body->getArguments());
    facts.MarkSafeToCall(function);
  }

 private:
  mlir::ModuleOp home_;
  llvm::SmallVector<mlir::Type> types_;
  std::string name_;
};

// Random picks can all miss the code of a module that is mostly globals.
bool HasCode(FuzzerContext& context) {
  const IndexedModule& module = context.module();
  return context.RandomOp() ||
         llvm::any_of(module.ops(), [&](mlir::Operation* op) {
           return IsEditable(module, op);
         });
}

void AddFunctions(FuzzerContext& context) {
  constexpr size_t kOpsPerFunction = 150;
  const IndexedModule& module = context.module();
  const bool suits_module =
      !module.OpsNamed("func.func").empty() &&
      module.functions().size() < 2 + module.ops().size() / kOpsPerFunction;
  // A module with no code gets some, whatever its dialect.
  if (!suits_module && HasCode(context)) return;
  protos::AddFunction message;
  message.set_module(context.IdOf(module.root().getOperation()));
  for (int left = context.random().Between(1, 3); left > 0; --left) {
    message.add_parameter_types(
        context.Spell(RandomScalarType(context.random(), module.context())));
  }
  context.Apply(message);
}

const Registration<AddFunction> kAddFunction({
    .summary = "Adds a function that returns its parameters.",
    .pass = {.name = "add-functions", .run = AddFunctions, .chance = {0, 0}},
});

}  // namespace
}  // namespace morph
