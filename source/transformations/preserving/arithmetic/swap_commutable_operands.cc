#include "source/transformations/preserving/arithmetic/scalar_ops.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Not `maxnumf`, whose open choice between zeros may follow the order.
constexpr Scalar::Op kCommutableOps[] = {
    Scalar::ADD,     Scalar::MUL,     Scalar::AND,  Scalar::OR,
    Scalar::XOR,     Scalar::MINS,    Scalar::MINU, Scalar::MAXS,
    Scalar::MAXU,    Scalar::FADD,    Scalar::FMUL, Scalar::FMA,
    Scalar::MAXIMUM, Scalar::MINIMUM, Scalar::EQ,   Scalar::FOEQ};

// Each order is next to its mirror image.
constexpr Scalar::Op kMirroredOrders[] = {
    Scalar::SLT,  Scalar::SGT,  Scalar::SLE,  Scalar::SGE,
    Scalar::ULT,  Scalar::UGT,  Scalar::ULE,  Scalar::UGE,
    Scalar::FOLT, Scalar::FOGT, Scalar::FOLE, Scalar::FOGE,
    Scalar::FULT, Scalar::FUGT, Scalar::FULE, Scalar::FUGE};

// Precondition: `op` is an editable comparison or commutative op, and its first
// two operands differ.
// Effect: they change places, and an order is mirrored.
class SwapCommutableOperands
    : public TransformationOf<protos::SwapCommutableOperands> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    const Scalar::Op kind = ScalarOpOf(op_);
    return (IsComparison(kind) || llvm::is_contained(kCommutableOps, kind)) &&
           op_->getOperand(0) != op_->getOperand(1);
  }

  void Apply(Editor& editor, Facts&) override {
    const size_t index = llvm::find(kMirroredOrders, ScalarOpOf(op_)) -
                         std::begin(kMirroredOrders);
    editor.Modify(op_, [&] {
      const mlir::Value first = op_->getOperand(0);
      op_->setOperand(0, op_->getOperand(1));
      op_->setOperand(1, first);
      if (index < std::size(kMirroredOrders)) {
        SetComparison(op_, kMirroredOrders[index ^ 1]);
      }
    });
  }

 private:
  mlir::Operation* op_ = nullptr;
};

void SwapSomeCommutableOperands(FuzzerContext& context) {
  protos::SwapCommutableOperands message;
  message.set_op(context.IdOf(RandomScalarOp(context, kCommutableOps)));
  context.Apply(message);
}

const Registration<SwapCommutableOperands> kSwapCommutableOperands({
    .summary = "Swaps the operands of a commutative op, or of a comparison, "
               "which it mirrors.",
    .pass = {.name = "swap-commutable-operands",
             .run = SwapSomeCommutableOperands,
             .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
