#include "llvm/ADT/TypeSwitch.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "protos/memory.pb.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr llvm::StringRef kAccessesWithHints[] = {"memref.load", "memref.store",
                                                  "llvm.load", "llvm.store"};

// Precondition: `access` is a load or a store of a scalar, in the memref or the
// llvm dialect.
// Effect: it gains or loses the hint that its data will not be used again soon.
class ToggleNontemporal : public TransformationOf<protos::ToggleNontemporal> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().access());
    return HasName(op_, kAccessesWithHints) &&
           IsStorable(op_->getNumResults() ? op_->getResult(0).getType()
                                           : op_->getOperand(0).getType());
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Modify(op_, [&] {
      llvm::TypeSwitch<mlir::Operation*>(op_)
          .Case<mlir::memref::LoadOp, mlir::memref::StoreOp, mlir::LLVM::LoadOp,
                mlir::LLVM::StoreOp>([](auto access) {
            access.setNontemporal(!access.getNontemporal());
          });
    });
  }

 private:
  mlir::Operation* op_ = nullptr;
};

// Loads are left alone: LLVM's x86 back end crashes on a nontemporal load of
// fewer than four bytes, and makes such loads out of wider ones.
void ToggleNontemporalHints(FuzzerContext& context) {
  protos::ToggleNontemporal message;
  message.set_access(
      context.IdOf(context.RandomOpNamed({"memref.store", "llvm.store"})));
  context.Apply(message);
}

const Registration<ToggleNontemporal> kToggleNontemporal({
    .summary = "Sets or clears the `nontemporal` hint of a load or a store.",
    .pass = {.name = "toggle-nontemporal-hints",
             .run = ToggleNontemporalHints,
             .chance = {0, 20}},
});

}  // namespace
}  // namespace morph
