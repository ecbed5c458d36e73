#include <string>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/preserving/memory/cell.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `value` is a scalar that is available at `before`, which runs
// alone, in a function of a `builtin.module`.
// Effect: before it, the value is stored in a new global, and a load from there
// is its synonym.
class PassValueThroughGlobal
    : public TransformationOf<protos::PassValueThroughGlobal> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    if (!RunsAlone(module, facts, before_) ||
        HasName(before_, {"llvm.landingpad"}))
      return false;
    value_ = FindValueAt(module, message().value(), before_);
    name_ = FreshSymbolName(module, before_, "cell");
    return CellFits(message().cell(), value_, before_) && !name_.empty();
  }

  void Apply(Editor& editor, Facts& facts) override {
    const mlir::Value buffer = Vocabulary::At(before_).is_llvm()
                                   ? LlvmGlobal(editor)
                                   : MemRefGlobal(editor);
    StoreInCell(editor, message().cell(), buffer, value_);
    facts.Inherit(
        LoadFromCell(editor, message().cell(), buffer, value_.getType()),
        value_);
  }

 private:
  mlir::Value MemRefGlobal(Editor& editor) const {
    const mlir::MemRefType type =
        BufferTypeOf(message().cell(), value_.getType());
    CreateGlobalBuffer(editor, before_, name_, type,
                       editor.builder().getZeroAttr(value_.getType()));
    editor.Before(before_);
    return editor.Create<mlir::memref::GetGlobalOp>(type, name_);
  }

  mlir::Value LlvmGlobal(Editor& editor) const {
    editor.AtStart(before_->getParentOfType<mlir::ModuleOp>().getBody());
    auto global = editor.Create<mlir::LLVM::GlobalOp>(
        value_.getType(), /*isConstant=*/false, mlir::LLVM::Linkage::Internal,
        name_, editor.builder().getZeroAttr(value_.getType()));
    editor.Before(before_);
    return editor.Create<mlir::LLVM::AddressOfOp>(global);
  }

  mlir::Operation* before_ = nullptr;
  mlir::Value value_;
  std::string name_;
};

void PassValuesThroughGlobals(FuzzerContext& context) {
  mlir::OpOperand* use = context.RandomUse();
  if (!use || !IsStorable(use->get().getType()) || IsAffineIndex(*use)) return;
  protos::PassValueThroughGlobal message;
  message.set_value(context.IdOf(use->get()));
  message.set_before(context.IdOf(use->getOwner()));
  *message.mutable_cell() = ChooseCell(context, use->getOwner());
  OfferSynonym(context, *use, context.Apply(message).value);
}

const Registration<PassValueThroughGlobal> kPassValueThroughGlobal({
    .summary = "Stores a value in a new global, and loads it again.",
    .pass = {.name = "pass-values-through-globals",
             .run = PassValuesThroughGlobals,
             .chance = {0, 40},
             .recommends = {"access-through-casts", "access-through-reshapes"}},
});

}  // namespace
}  // namespace morph
