#include <cstdint>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "protos/loops.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr uint32_t kMostTripsInCycle = 32;

// Precondition: `constant` is a known scalar integer, available at `before`, in
// a region of standard or `llvm` code that allows branches; `trips` is 1 to 32.
// Effect: the block is split there. A block between the halves branches to
// itself and adds `term` in each trip; the second half gets the sum as an
// argument, which is a synonym of the constant.
class ComputeConstantInCycle
    : public TransformationOf<protos::ComputeConstantInCycle> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = FindEditableOp(module, message().before());
    if (!before_ || !AllowsBranches(before_->getParentRegion()) ||
        HasName(before_, {"llvm.landingpad"})) {
      return false;
    }
    const Vocabulary vocabulary = Vocabulary::At(before_);
    constant_ = FindValueAt(module, message().constant(), before_);
    return (vocabulary.is_standard() || vocabulary.is_llvm()) &&
           facts.KnownInteger(constant_) && IsStorable(constant_.getType()) &&
           vocabulary.HasIntegerOps(constant_.getType()) &&
           message().trips() >= 1 && message().trips() <= kMostTripsInCycle;
  }

  void Apply(Editor& editor, Facts& facts) override {
    const Vocabulary vocabulary = Vocabulary::At(before_);
    const mlir::Type type = constant_.getType();
    const mlir::Type counter = editor.builder().getI32Type();
    const auto number = [&](mlir::Type of, int64_t value) {
      return vocabulary.Constant(editor, UniformConstant(of, value));
    };
    const uint64_t start =
        facts.KnownInteger(constant_)->getZExtValue() -
        (static_cast<uint64_t>(message().term()) * message().trips());
    mlir::Block* head = before_->getBlock();
    mlir::Block* tail = editor.SplitBlock(before_);
    mlir::Block* cycle =
        editor.CreateBlock(*head->getParent(), {counter, type}, tail);
    editor.AtEnd(head);
    vocabulary.Branch(editor, cycle, {number(counter, 0), number(type, start)});

    editor.AtEnd(cycle);
    const mlir::Value count = vocabulary.Binary(
        editor, BinaryOp::kAdd, cycle->getArgument(0), number(counter, 1));
    const mlir::Value sum =
        vocabulary.Binary(editor, BinaryOp::kAdd, cycle->getArgument(1),
                          number(type, message().term()));
    const mlir::Value goes_on =
        IsLess(editor, count, number(counter, message().trips()));
    vocabulary.ConditionalBranch(editor, goes_on, cycle, {count, sum}, tail,
                                 sum);
    facts.Inherit(editor.AddArgument(tail, 0, type), constant_);
    if (facts.IsDead(head)) {
      facts.MarkDead(cycle);
      facts.MarkDead(tail);
    }
  }

 private:
  mlir::Value IsLess(Editor& editor, mlir::Value left,
                     mlir::Value right) const {
    if (Vocabulary::At(before_).is_llvm()) {
      return editor.Create<mlir::LLVM::ICmpOp>(mlir::LLVM::ICmpPredicate::slt,
                                               left, right);
    }
    return editor.Create<mlir::arith::CmpIOp>(mlir::arith::CmpIPredicate::slt,
                                              left, right);
  }

  mlir::Operation* before_ = nullptr;
  mlir::Value constant_;
};

void ComputeConstantsInCycles(FuzzerContext& context) {
  mlir::OpOperand* use = context.RandomUse();
  if (!use || !context.facts().KnownInteger(use->get()) ||
      !MayAddBlocks(context, use->getOwner()))
    return;
  // Affine passes skip functions with branches, and bufferization cannot order
  // the uses of tensors across a cycle.
  if (Vocabulary::At(use->getOwner()).is_standard() &&
      !context.random().Percent(25))
    return;
  protos::ComputeConstantInCycle message;
  message.set_before(context.IdOf(use->getOwner()));
  message.set_constant(context.IdOf(use->get()));
  message.set_trips(context.random().Between(1, 5));
  message.set_term(RandomInteger(context.random(), 32).getSExtValue());
  OfferSynonym(context, *use, context.Apply(message).value);
}

const Registration<ComputeConstantInCycle> kComputeConstantInCycle({
    .summary = "Computes a known integer in a block that branches to itself.",
    .pass = {.name = "compute-constants-in-cycles",
             .run = ComputeConstantsInCycles,
             .chance = {0, 30},
             .recommends = {"add-loop-preheaders"}},
});

}  // namespace
}  // namespace morph
