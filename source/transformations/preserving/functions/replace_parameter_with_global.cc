#include <optional>
#include <string>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/functions.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `parameter` is a used scalar, not irrelevant, of a function
// whose every call is known. That function is reached from sequential code
// alone, and from no function that is safe to call or limits its effects.
// Effect: each call first stores its argument in a new global. The function
// starts by loading it, in place of the parameter, which is left unused.
class ReplaceParameterWithGlobal
    : public TransformationOf<protos::ReplaceParameterWithGlobal> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    parameter_ = llvm::dyn_cast_if_present<mlir::BlockArgument>(
        module.FindValue(message().parameter()));
    if (!parameter_ || !parameter_.getOwner()->isEntryBlock() ||
        parameter_.use_empty() || facts.IsIrrelevant(parameter_))
      return false;
    owned_ = FindOwnedFunction(module, parameter_.getOwner()->getParentOp());
    const mlir::Type type = parameter_.getType();
    if (!owned_ ||
        !(type.isSignlessIntOrIndex() || type.isF32() || type.isF64()) ||
        !Vocabulary::Of(owned_->function).HasConstants(type))
      return false;
    const auto callers = LiveCallersOf(module, facts, owned_->function);
    name_ = FreshSymbolName(module, owned_->function, "parameter");
    return !name_.empty() && callers &&
           llvm::none_of(*callers,
                         [&](mlir::Operation* caller) {
                           return facts.IsSafeToCall(caller) ||
                                  caller->getAttr("memory_effects");
                         }) &&
           llvm::all_of(owned_->calls, [&](mlir::Operation* call) {
             return Survey(module, call).in_control_flow &&
                    !call->getAttr("memory_effects");
           });
  }

  void Apply(Editor& editor, Facts& facts) override {
    const mlir::Type type = parameter_.getType();
    editor.Before(owned_->function);
    CreateGlobal(editor);
    editor.AtStart(parameter_.getOwner());
    const mlir::Value cell = AddressOfGlobal(editor);
    const mlir::Value loaded =
        is_llvm()
            ? editor.Create<mlir::LLVM::LoadOp>(type, cell).getResult()
            : editor.Create<mlir::memref::LoadOp>(cell, mlir::ValueRange())
                  .getResult();
    editor.ReplaceUses(parameter_, loaded);
    facts.Inherit(loaded, parameter_);
    for (mlir::Operation* call : owned_->calls) {
      const Editor::RolesFor roles(editor, editor.IdOf(call));
      editor.Before(call);
      const mlir::Value address = AddressOfGlobal(editor);
      editor.Create(is_llvm() ? "llvm.store" : "memref.store",
                    {call->getOperand(parameter_.getArgNumber()), address}, {});
    }
    editor.SetProduct(loaded);
  }

 private:
  bool is_llvm() const { return Vocabulary::Of(owned_->function).is_llvm(); }
  mlir::MemRefType cell_type() const {
    return mlir::MemRefType::get({}, parameter_.getType());
  }

  void CreateGlobal(Editor& editor) const {
    const mlir::Type type = parameter_.getType();
    if (is_llvm()) {
      editor.Create<mlir::LLVM::GlobalOp>(type, /*isConstant=*/false,
                                          mlir::LLVM::Linkage::Internal, name_,
                                          UniformConstant(type, 0));
    } else {
      editor.Create<mlir::memref::GlobalOp>(
          name_, editor.builder().getStringAttr("private"), cell_type(),
          UniformConstant(mlir::RankedTensorType::get({}, type), 0),
          /*constant=*/false, /*alignment=*/nullptr);
    }
  }

  mlir::Value AddressOfGlobal(Editor& editor) const {
    if (is_llvm())
      return editor.Create<mlir::LLVM::AddressOfOp>(
          mlir::LLVM::LLVMPointerType::get(editor.context()), name_);
    return editor.Create<mlir::memref::GetGlobalOp>(cell_type(), name_);
  }

  mlir::BlockArgument parameter_;
  std::optional<OwnedFunction> owned_;
  std::string name_;
};

void ReplaceParametersWithGlobals(FuzzerContext& context) {
  std::optional<OwnedFunction> owned = ObtainOwnedFunction(context);
  if (!owned || owned->function.getNumArguments() == 0) return;
  protos::ReplaceParameterWithGlobal message;
  message.set_parameter(
      context.IdOf(context.random().Pick(owned->function.getArguments())));
  context.Apply(message);
}

const Registration<ReplaceParameterWithGlobal> kReplaceParameterWithGlobal({
    .summary = "Passes an argument through a global.",
    .pass = {.name = "replace-parameters-with-globals",
             .run = ReplaceParametersWithGlobals,
             .chance = {0, 30},
             .recommends = {"inline-calls"}},
});

}  // namespace
}  // namespace morph
