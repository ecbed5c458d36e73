#include "source/transformations/support/reroutable_uses.h"

#include "source/ir/affine_rules.h"

namespace morph {
namespace {

constexpr int kTriesForReroutableUse = 3;
constexpr int kChanceOfPrintedUse = 25;

bool IsReroutable(const Facts& facts, mlir::OpOperand& use) {
  mlir::Operation* user = use.getOwner();
  return !facts.IsIrrelevant(use.get()) &&
         user->getName().getDialectNamespace() != "tosa" &&
         (!use.get().getType().isIndex() || IsAtTopOfAffineScope(user) ||
          (!IsAffineIndex(use) && !AnyFeedsAffineOp(user->getResults())));
}

}  // namespace

mlir::OpOperand* RandomReroutableUse(
    FuzzerContext& context, llvm::function_ref<bool(mlir::OpOperand&)> wanted) {
  const auto suits = [&](mlir::OpOperand& use) {
    return wanted(use) && IsReroutable(context.facts(), use);
  };
  if (context.random().Percent(kChanceOfPrintedUse)) {
    mlir::Operation* print = context.RandomOpNamed({"vector.print"});
    if (print && print->getNumOperands() && suits(print->getOpOperand(0))) {
      return &print->getOpOperand(0);
    }
  }
  for (int i = 0; i < kTriesForReroutableUse; ++i) {
    mlir::OpOperand* use = context.RandomUse();
    if (use && suits(*use)) return use;
  }
  return nullptr;
}

}  // namespace morph
