#include <utility>

#include "source/transformations/preserving/arithmetic/evaluation.h"
#include "source/transformations/preserving/arithmetic/known_values.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

constexpr Scalar::Op kSplittableOps[] = {
    Scalar::ADD, Scalar::SUB, Scalar::MUL,  Scalar::AND, Scalar::OR,
    Scalar::XOR, Scalar::SHL, Scalar::SHRS, Scalar::SHRU};

// The known second operand of such an op.
std::optional<llvm::APInt> SplittableOperandOf(const Facts& facts,
                                               mlir::Operation* op) {
  if (!llvm::is_contained(kSplittableOps, ScalarOpOf(op)) ||
      !ScalarDialect::Of(op).Handles(op->getResult(0).getType())) {
    return std::nullopt;
  }
  return facts.KnownInteger(op->getOperand(1));
}

// Precondition: `op` is a rewritable `x op k` of known `k`. `first` and
// `second` are available there, and known to have the effect of `k` together.
// Effect: `(x op first) op second` replaces it.
class SplitConstantOperand
    : public TransformationOf<protos::SplitConstantOperand> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    if (!SplittableOperandOf(facts, op_)) return false;
    first_ = FindValueAt(module, message().first(), op_);
    second_ = FindValueAt(module, message().second(), op_);
    const Scalar::Op kind = ScalarOpOf(op_);
    for (const mlir::Value part : {first_, second_}) {
      const std::optional<llvm::APInt> known = facts.KnownInteger(part);
      if (!known || part.getType() != op_->getResult(0).getType() ||
          (IsShift(kind) && known->uge(known->getBitWidth()))) {
        return false;
      }
    }
    const bool adds_up = kind == Scalar::SUB || IsShift(kind);
    return EvaluateScalarOp(
               adds_up ? Scalar::ADD : kind,
               {facts.KnownValue(first_), facts.KnownValue(second_)}) ==
           facts.KnownValue(op_->getOperand(1));
  }

  void Apply(Editor& editor, Facts& facts) override {
    const ScalarDialect dialect = ScalarDialect::Of(op_);
    const Scalar::Op kind = ScalarOpOf(op_);
    editor.Before(op_);
    const mlir::Value half =
        dialect.Create(editor, kind, {op_->getOperand(0), first_});
    ReplaceByRefinement(editor, facts, op_,
                        dialect.Create(editor, kind, {half, second_}));
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::Value first_;
  mlir::Value second_;
};

std::pair<llvm::APInt, llvm::APInt> RandomParts(Random& random, Scalar::Op op,
                                                const llvm::APInt& whole) {
  llvm::APInt part = RandomInteger(random, whole.getBitWidth());
  if (op == Scalar::AND) return {whole | part, whole | ~part};
  if (op == Scalar::OR) return {whole & part, whole & ~part};
  if (op == Scalar::XOR) return {part, whole ^ part};
  if (op == Scalar::MUL) {
    part.setBit(0);
    return {part, whole * part.multiplicativeInverse()};
  }
  if (IsShift(op))
    part = random.Below(whole.getLimitedValue(part.getBitWidth()) + 1);
  return {part, whole - part};
}

void SplitConstantOperands(FuzzerContext& context) {
  mlir::Operation* op = RandomScalarOp(context, kSplittableOps);
  const auto whole = SplittableOperandOf(context.facts(), op);
  if (!whole ||
      !FindRewritableOp(context.module(), context.facts(), context.IdOf(op))) {
    return;
  }
  const mlir::Type type = op->getResult(0).getType();
  const auto [first, second] =
      RandomParts(context.random(), ScalarOpOf(op), *whole);
  protos::SplitConstantOperand message;
  message.set_op(context.IdOf(op));
  message.set_first(
      context.IdOf(AddLiteral(context, op, UniformConstant(type, first))));
  message.set_second(
      context.IdOf(AddLiteral(context, op, UniformConstant(type, second))));
  context.Apply(message);
}

const Registration<SplitConstantOperand> kSplitConstantOperand({
    .summary = "Turns `x + k` into `(x + k1) + k2`, and likewise for products, "
               "masks and shifts.",
    .pass = {.name = "split-constant-operands",
             .run = SplitConstantOperands,
             .chance = {10, 50},
             .recommends = {"add-poison-flags"}},
});

}  // namespace
}  // namespace morph
