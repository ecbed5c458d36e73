#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/memory/alias_site.h"
#include "source/transformations/preserving/memory/cell.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `value` is a scalar that is available at `before`, in the known
// control flow of a `func.func` or `llvm.func`; memory may be written where the
// store goes.
// Effect: the function starts by allocating a buffer on the stack. The value is
// stored there, and a load before `before` is its synonym.
class PassValueThroughLocal
    : public TransformationOf<protos::PassValueThroughLocal> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    before_ = module.FindOp(message().before());
    const Surroundings around = Survey(module, before_);
    function_ = around.function;
    if (!around.in_control_flow ||
        !HasName(function_, {"func.func", "llvm.func"}))
      return false;
    value_ = FindValueAt(module, message().value(), before_);
    if (!CellFits(message().cell(), value_, before_)) return false;
    store_before_ = message().stores_early() ? FirstOpAfter(value_) : before_;
    return Survey(module, store_before_).sequential &&
           !HasName(store_before_, {"llvm.landingpad"}) &&
           !HasName(before_, {"llvm.landingpad"});
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.AtStart(&function_->getRegion(0).front());
    const mlir::Value buffer = Allocate(editor);
    editor.Before(store_before_);
    StoreInCell(editor, message().cell(), buffer, value_);
    editor.Before(before_);
    facts.Inherit(
        LoadFromCell(editor, message().cell(), buffer, value_.getType()),
        value_);
  }

 private:
  mlir::Value Allocate(Editor& editor) const {
    const Vocabulary vocabulary = Vocabulary::At(before_);
    if (!vocabulary.is_llvm()) {
      return editor.Create<mlir::memref::AllocaOp>(
          BufferTypeOf(message().cell(), value_.getType()));
    }
    const mlir::Value one =
        vocabulary.Constant(editor, editor.builder().getI32IntegerAttr(1));
    return editor.Create<mlir::LLVM::AllocaOp>(
        mlir::LLVM::LLVMPointerType::get(editor.context()), value_.getType(),
        one);
  }

  mlir::Operation* before_ = nullptr;
  mlir::Operation* store_before_ = nullptr;
  mlir::Operation* function_ = nullptr;
  mlir::Value value_;
};

void PassValuesThroughLocals(FuzzerContext& context) {
  mlir::OpOperand* use = context.RandomUse();
  if (!use || !IsStorable(use->get().getType()) || IsAffineIndex(*use)) return;
  protos::PassValueThroughLocal message;
  message.set_value(context.IdOf(use->get()));
  message.set_before(context.IdOf(use->getOwner()));
  *message.mutable_cell() = ChooseCell(context, use->getOwner());
  message.set_stores_early(context.random().Percent(60));
  OfferSynonym(context, *use, context.Apply(message).value);
}

const Registration<PassValueThroughLocal> kPassValueThroughLocal({
    .summary =
        "Stores a value in a new buffer on the stack, and loads it again.",
    .pass = {.name = "pass-values-through-locals",
             .run = PassValuesThroughLocals,
             .recommends = {"access-through-casts", "access-through-subviews",
                            "load-from-copies", "add-zero-trip-loops"}},
});

}  // namespace
}  // namespace morph
