#include <algorithm>
#include <cstdint>
#include <optional>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/functions.pb.h"
#include "source/facts/derivation.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/preserving/functions/add_call.h"
#include "source/transformations/preserving/functions/donor_code.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// Clears what would let the op give poison or an inexact result.
void ClearFlags(Editor& editor, mlir::Operation* op) {
  namespace arith = mlir::arith;
  editor.Modify(op, [&] {
    if (op->getAttr("overflowFlags")) {
      op->setAttr("overflowFlags",
                  arith::IntegerOverflowFlagsAttr::get(
                      editor.context(), arith::IntegerOverflowFlags::none));
    }
    if (op->getAttr("fastmath")) {
      op->setAttr("fastmath",
                  arith::FastMathFlagsAttr::get(editor.context(),
                                                arith::FastMathFlags::none));
    }
    for (const char* flag : {"isExact", "nonNeg"}) {
      if (op->getAttr(flag))
        op->setInherentAttr(editor.builder().getStringAttr(flag), nullptr);
    }
  });
}

// Masks a shift amount to below the width, and a divisor to a positive number.
// An index may have as few as 32 bits.
void ConfineRightOperand(Editor& editor, mlir::Operation* op) {
  const Vocabulary vocabulary = Vocabulary::Of(op);
  mlir::Value right = op->getOperand(1);
  const mlir::Type type = right.getType();
  const unsigned width = std::min(IntegerWidth(type), 32U);
  const int64_t mask =
      IsShift(op) ? llvm::bit_floor(width) - 1 : llvm::maxIntN(width);
  editor.Before(op);
  right = vocabulary.Binary(
      editor, BinaryOp::kAnd, right,
      vocabulary.Constant(editor, UniformConstant(type, mask)));
  if (!IsShift(op))
    right = vocabulary.Binary(
        editor, BinaryOp::kOr, right,
        vocabulary.Constant(editor, UniformConstant(type, 1)));
  editor.SetOperand(op->getOpOperand(1), right);
}

// Precondition: `module` is a `builtin.module`, and `function` is the text of a
// `func.func` of one block, whose ops can all be made safe.
// Effect: the module ends in that function, without flags and with its divisors
// and shift amounts masked. It is private, and safe to call.
class AddSafeDonation : public TransformationOf<protos::AddSafeDonation> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    donation_ =
        Donation::Parse(module, message().module(), message().function());
    if (!donation_) return false;
    mlir::Region& body = donation_->function().getBody();
    return body.hasOneBlock() &&
           llvm::isa<mlir::func::ReturnOp>(body.front().back()) &&
           llvm::all_of(
               llvm::make_pointer_range(body.front().without_terminator()),
               CanBeMadeSafe);
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::func::FuncOp function = donation_->Insert(editor);
    for (mlir::Operation& op : function.front()) {
      if (HasPoisonFlags(&op)) ClearFlags(editor, &op);
      if (IsShift(&op) || IsDivision(&op)) ConfineRightOperand(editor, &op);
    }
    facts.MarkSafeToCall(function);
  }

 private:
  std::optional<Donation> donation_;
};

void AddSafeDonations(FuzzerContext& context) {
  if (!WantsDonation(context)) return;
  protos::AddSafeDonation message;
  message.set_module(context.IdOf(context.module().root().getOperation()));
  message.set_function(SafeExcerptFromDonor(context));
  mlir::Operation* point = context.RandomOp();
  if (!context.Apply(message)) return;
  CallWithAnyArguments(context, point,
                       llvm::cast<mlir::FunctionOpInterface>(
                           context.module().root().getBody()->back()));
}

const Registration<AddSafeDonation> kAddSafeDonation({
    .summary = "Adds a computation from a donor, as a function that is made "
               "safe to call.",
    .pass = {.name = "add-safe-donations",
             .run = AddSafeDonations,
             .chance = {0, 0},
             .recommends = {"add-calls", "inline-calls",
                            "replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
