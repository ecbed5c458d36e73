#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Precondition: `left` and `right` are integers or indices of one type, not
// poison, and available at `before`, in standard or `llvm` code.
// Effect: a comparison of them is irrelevant. As a condition, it can differ
// from one trip of a loop to the next.
class AddIrrelevantComparison
    : public TransformationOf<protos::AddIrrelevantComparison> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = FindEditableOp(module, message().before());
    left_ = FindValueAt(module, message().left(), before_);
    right_ = FindValueAt(module, message().right(), before_);
    if (!facts.IsNotPoison(left_) || !facts.IsNotPoison(right_)) return false;
    const Vocabulary vocabulary = Vocabulary::At(before_);
    return message().predicate() <=
               mlir::arith::getMaxEnumValForCmpIPredicate() &&
           left_.getType() == right_.getType() &&
           left_.getType().isSignlessIntOrIndex() &&
           vocabulary.HasIntegerOps(left_.getType()) &&
           (vocabulary.is_standard() || vocabulary.is_llvm());
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    if (Vocabulary::At(before_).is_llvm()) {
      editor.Create<mlir::LLVM::ICmpOp>(
          static_cast<mlir::LLVM::ICmpPredicate>(message().predicate()), left_,
          right_);
    } else {
      editor.Create<mlir::arith::CmpIOp>(
          static_cast<mlir::arith::CmpIPredicate>(message().predicate()), left_,
          right_);
    }
    facts.MarkIrrelevant(editor.product());
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::Value left_;
  mlir::Value right_;
};

const Registration<AddIrrelevantComparison> kAddIrrelevantComparison({
    .summary =
        "Compares two integers, for a branch whose direction does not matter.",
    .pass = {.name = "duplicate-ops-in-ifs"},
});

}  // namespace
}  // namespace morph
