#include "llvm/IR/Operator.h"
#include "llvm/Support/KnownBits.h"
#include "source/facts/derivation.h"
#include "source/transformations/preserving/arithmetic/poison_flags.h"
#include "source/transformations/preserving/arithmetic/widths.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

bool NeverWraps(const Facts& facts, mlir::Operation* op, bool is_signed) {
  const llvm::ConstantRange a = facts.RangeOf(op->getOperand(0));
  if (op->getNumOperands() == 1) {
    return BitsNeeded(a, is_signed) <= IntegerWidth(op->getResult(0).getType());
  }
  using Wrapping = llvm::OverflowingBinaryOperator;
  const Scalar::Op kind = ScalarOpOf(op);
  return llvm::ConstantRange::makeGuaranteedNoWrapRegion(
             kind == Scalar::ADD   ? llvm::Instruction::Add
             : kind == Scalar::SUB ? llvm::Instruction::Sub
             : kind == Scalar::MUL ? llvm::Instruction::Mul
                                   : llvm::Instruction::Shl,
             facts.RangeOf(op->getOperand(1)),
             is_signed ? Wrapping::NoSignedWrap : Wrapping::NoUnsignedWrap)
      .contains(a);
}

bool LeavesNoRemainder(const Facts& facts, mlir::Operation* op) {
  const auto a = facts.KnownInteger(op->getOperand(0));
  const auto b = facts.KnownInteger(op->getOperand(1));
  const Scalar::Op kind = ScalarOpOf(op);
  if (!b) return false;
  if (IsShift(kind)) return b->ule(a ? a->countr_zero() : 0);
  if (!a || b->isZero()) return b->isOne();
  return (kind == Scalar::DIVS ? a->srem(*b) : a->urem(*b)).isZero();
}

bool FlagIsJustified(const Facts& facts, mlir::Operation* op, PoisonFlag flag) {
  switch (flag) {
    case protos::AddPoisonFlag::EXACT:
      return LeavesNoRemainder(facts, op);
    case protos::AddPoisonFlag::DISJOINT:
      return llvm::KnownBits::haveNoCommonBitsSet(
          facts.RangeOf(op->getOperand(0)).toKnownBits(),
          facts.RangeOf(op->getOperand(1)).toKnownBits());
    case protos::AddPoisonFlag::NON_NEGATIVE:
      return facts.IsNonNegative(op->getOperand(0));
    default:
      return NeverWraps(facts, op,
                        flag == protos::AddPoisonFlag::NO_SIGNED_WRAP);
  }
}

// Precondition: `op` is rewritable, works on scalars or vectors, takes the flag
// and lacks it, and the facts show that its promise holds.
// Effect: the op has the flag.
class AddOnePoisonFlag : public TransformationOf<protos::AddPoisonFlag> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    return ReadFlag(op_, message().flag()) == false &&
           IntegerWidth(op_->getOperand(0).getType()) &&
           FlagIsJustified(facts, op_, message().flag());
  }

  void Apply(Editor& editor, Facts& facts) override {
    // With the flag, this could no longer be derived.
    if (facts.IsNotPoison(op_->getResult(0))) {
      facts.MarkNotPoison(op_->getResult(0));
    }
    editor.Modify(op_, [&] { WriteFlag(op_, message().flag(), true); });
  }

 private:
  mlir::Operation* op_ = nullptr;
};

void AddPoisonFlags(FuzzerContext& context) {
  const PoisonFlag flag = context.random().Pick(
      llvm::ArrayRef(kPoisonFlags).take_front(context.random().Pick({2, 5})));
  protos::AddPoisonFlag message;
  message.set_op(context.IdOf(context.RandomOpNamed(OpsWithFlag(flag))));
  message.set_flag(flag);
  context.Apply(message);
}

const Registration<AddOnePoisonFlag> kAddPoisonFlag({
    .summary =
        "Adds an overflow, exactness or sign flag that the facts justify.",
    .pass = {.name = "add-poison-flags",
             .run = AddPoisonFlags,
             .chance = {50, 85}},
});

}  // namespace
}  // namespace morph
