#include <string>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/values.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

bool FitsInGlobal(mlir::Type type) {
  return type.isSignlessIntOrIndex() || type.isF16() || type.isF32() ||
         type.isF64();
}

// Precondition: `constant` is a scalar of known value, available at `before`,
// where memory may be read, in a function of a `builtin.module`.
// Effect: a new mutable global holds the value, and a load of it before
// `before` is a synonym of `constant`.
class HideConstant : public TransformationOf<protos::HideConstant> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    const Surroundings around = Survey(module, before_);
    if (!around.in_control_flow ||
        !HasName(around.function, {"func.func", "llvm.func"})) {
      return false;
    }
    constant_ = FindValueAt(module, message().constant(), before_);
    name_ = FreshSymbolName(module, before_, "constant");
    return facts.KnownValue(constant_) && FitsInGlobal(constant_.getType()) &&
           Vocabulary::At(before_).HasSelect(constant_.getType()) &&
           !name_.empty();
  }

  void Apply(Editor& editor, Facts& facts) override {
    const mlir::TypedAttr value = facts.KnownValue(constant_);
    editor.AtStart(before_->getParentOfType<mlir::ModuleOp>().getBody());
    facts.Inherit(Vocabulary::At(before_).is_llvm()
                      ? ThroughLlvmGlobal(editor, value)
                      : ThroughMemRefGlobal(editor, value),
                  constant_);
  }

 private:
  mlir::Value ThroughMemRefGlobal(Editor& editor, mlir::TypedAttr value) const {
    const auto type = mlir::MemRefType::get({}, value.getType());
    editor.Create<mlir::memref::GlobalOp>(
        name_, editor.builder().getStringAttr("private"), type,
        mlir::DenseElementsAttr::get(
            mlir::RankedTensorType::get({}, value.getType()),
            mlir::Attribute(value)),
        /*constant=*/false, /*alignment=*/nullptr);
    editor.Before(before_);
    const mlir::Value cell =
        editor.Create<mlir::memref::GetGlobalOp>(type, name_);
    return editor.Create<mlir::memref::LoadOp>(cell, mlir::ValueRange());
  }

  // External, or LLVM would see that nothing writes it.
  mlir::Value ThroughLlvmGlobal(Editor& editor, mlir::TypedAttr value) const {
    auto global = editor.Create<mlir::LLVM::GlobalOp>(
        value.getType(), /*isConstant=*/false, mlir::LLVM::Linkage::External,
        name_, value);
    editor.Before(before_);
    const mlir::Value cell = editor.Create<mlir::LLVM::AddressOfOp>(global);
    return editor.Create<mlir::LLVM::LoadOp>(value.getType(), cell);
  }

  mlir::Operation* before_ = nullptr;
  mlir::Value constant_;
  std::string name_;
};

void HideConstants(FuzzerContext& context) {
  mlir::OpOperand* use = context.RandomUse();
  if (!use || !context.facts().KnownValue(use->get())) return;
  // At the top of the function, the hidden value can be an affine symbol.
  mlir::Operation* before = use->getOwner();
  if (mlir::Operation* definition = use->get().getDefiningOp();
      definition && context.random().Coin()) {
    before = definition->getNextNode();
  }
  protos::HideConstant message;
  message.set_before(context.IdOf(before));
  message.set_constant(context.IdOf(use->get()));
  OfferSynonym(context, *use, context.Apply(message).value);
}

const Registration<HideConstant> kHideConstant({
    .summary = "Loads a known value from a mutable global, where the compiler "
               "cannot see it.",
    .pass = {.name = "hide-constants",
             .run = HideConstants,
             .chance = {50, 85},
             .recommends = {"replace-uses-with-synonyms"}},
});

}  // namespace
}  // namespace morph
