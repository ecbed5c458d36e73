#include <cstdint>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/boundary_values.h"
#include "source/transformations/mutating/edits/op_groups.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr llvm::StringRef kComparisonNames[] = {
    "arith.cmpi", "arith.cmpf", "index.cmp", "llvm.icmp", "llvm.fcmp"};

// The attribute by which the comparison says that; null if it has none.
mlir::Attribute PredicateAttribute(mlir::Operation* op, llvm::StringRef text) {
  mlir::Builder builder(op->getContext());
  const auto as_number = [&](auto predicate) -> mlir::Attribute {
    if (!predicate) return nullptr;
    return builder.getI64IntegerAttr(static_cast<int64_t>(*predicate));
  };
  if (llvm::isa<mlir::arith::CmpIOp>(op))
    return as_number(mlir::arith::symbolizeCmpIPredicate(text));
  if (llvm::isa<mlir::arith::CmpFOp>(op))
    return as_number(mlir::arith::symbolizeCmpFPredicate(text));
  if (llvm::isa<mlir::LLVM::ICmpOp>(op))
    return as_number(mlir::LLVM::symbolizeICmpPredicate(text));
  if (llvm::isa<mlir::LLVM::FCmpOp>(op))
    return as_number(mlir::LLVM::symbolizeFCmpPredicate(text));
  const auto predicate = mlir::index::symbolizeIndexCmpPredicate(text);
  if (!predicate) return nullptr;
  return mlir::index::IndexCmpPredicateAttr::get(op->getContext(), *predicate);
}

// Precondition: `op` is an editable comparison, and `predicate` is another of
// those it can have.
// Effect: it has that predicate.
class ChangePredicate : public TransformationOf<protos::ChangePredicate> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    if (!HasName(op_, kComparisonNames)) return false;
    name_ = llvm::isa<mlir::index::CmpOp>(op_) ? "pred" : "predicate";
    predicate_ = PredicateAttribute(op_, message().predicate());
    return predicate_ && predicate_ != op_->getAttr(name_);
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Modify(op_, [&] { op_->setAttr(name_, predicate_); });
  }

 private:
  mlir::Operation* op_ = nullptr;
  llvm::StringRef name_;
  mlir::Attribute predicate_;
};

void ChangePredicates(FuzzerContext& context) {
  mlir::Operation* op = RandomTargetNamed(context, kComparisonNames);
  if (!op) return;
  protos::ChangePredicate message;
  message.set_op(context.IdOf(op));
  message.set_predicate(
      context.random().Pick(PredicatesFor(op->getOperand(0).getType())).str());
  if (context.Apply(message)) PushToEdge(context, op);
}

const Registration<ChangePredicate> kChangePredicate({
    .mode = Mode::kMutate,
    .summary = "Gives a comparison another predicate.",
    .pass = {.name = "change-predicates",
             .run = ChangePredicates,
             .chance = {0, 30},
             .recommends = {"change-constants"}},
});

}  // namespace
}  // namespace morph::edits
