#include <optional>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/functions.pb.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/preserving/functions/swaps.h"

namespace morph {
namespace {

// Precondition: `first` and `second` are two parameters of a function whose
// every call is known.
// Effect: they change places, and so do their arguments.
class SwapParameters : public TransformationOf<protos::SwapParameters> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    first_ = llvm::dyn_cast_if_present<mlir::BlockArgument>(
        module.FindValue(message().first()));
    second_ = llvm::dyn_cast_if_present<mlir::BlockArgument>(
        module.FindValue(message().second()));
    if (!first_ || !second_ || first_ == second_ ||
        first_.getOwner() != second_.getOwner() ||
        !first_.getOwner()->isEntryBlock())
      return false;
    owned_ = FindOwnedFunction(module, first_.getOwner()->getParentOp());
    // LLVM wants such a parameter to come first or second.
    return owned_ &&
           !owned_->function.getArgAttr(first_.getArgNumber(), "llvm.sret") &&
           !owned_->function.getArgAttr(second_.getArgNumber(), "llvm.sret");
  }

  void Apply(Editor& editor, Facts&) override {
    mlir::FunctionOpInterface function = owned_->function;
    const unsigned first = first_.getArgNumber();
    const unsigned second = second_.getArgNumber();
    SwapValues(editor, first_, second_);
    editor.Modify(function, [&] {
      const mlir::TypeRange parameters = function.front().getArgumentTypes();
      const auto llvm_type = llvm::dyn_cast<mlir::LLVM::LLVMFunctionType>(
          function.getFunctionType());
      function.setFunctionTypeAttr(mlir::TypeAttr::get(
          llvm_type
              ? mlir::LLVM::LLVMFunctionType::get(llvm_type.getReturnType(),
                                                  llvm::to_vector(parameters))
              : function.cloneTypeWith(parameters, function.getResultTypes())));
    });
    SwapEntries(editor, function, "arg_attrs", first, second);
    for (mlir::Operation* call : owned_->calls) {
      SwapOperandsAt(editor, call, first, second);
      SwapEntries(editor, call, "arg_attrs", first, second);
    }
  }

 private:
  mlir::BlockArgument first_;
  mlir::BlockArgument second_;
  std::optional<OwnedFunction> owned_;
};

void SwapSomeParameters(FuzzerContext& context) {
  std::optional<OwnedFunction> owned = ObtainOwnedFunction(context);
  if (!owned || owned->function.getNumArguments() < 2) return;
  auto parameters =
      llvm::to_vector_of<mlir::Value>(owned->function.getArguments());
  context.random().Shuffle(parameters);
  protos::SwapParameters message;
  message.set_first(context.IdOf(parameters[0]));
  message.set_second(context.IdOf(parameters[1]));
  context.Apply(message);
}

const Registration<SwapParameters> kSwapParameters({
    .summary = "Swaps two parameters of a function.",
    .pass = {.name = "swap-parameters",
             .run = SwapSomeParameters,
             .chance = {0, 20}},
});

}  // namespace
}  // namespace morph
