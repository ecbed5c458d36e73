#include "source/transformations/mutating/edits/boundary_values.h"

#include <optional>

#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/facts/derivation.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/signatures.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

constexpr int kChanceToPushToEdge = 45;

// The argument of some call if the use is of a parameter; else the use.
mlir::OpOperand& SourceOf(FuzzerContext& context, mlir::OpOperand& use) {
  const auto parameter = llvm::dyn_cast<mlir::BlockArgument>(use.get());
  if (!parameter || !parameter.getOwner()->isEntryBlock()) return use;
  auto function = llvm::dyn_cast<mlir::FunctionOpInterface>(
      parameter.getOwner()->getParentOp());
  const auto calls =
      function ? AllCallsOf(context.module(), function) : std::nullopt;
  if (!calls || calls->empty()) return use;
  return MutableArgumentsOf(
      context.random().Pick(*calls))[parameter.getArgNumber()];
}

void GiveConstant(FuzzerContext& context, mlir::OpOperand& use,
                  mlir::Attribute value) {
  protos::ReplaceUseWithConstant message;
  *message.mutable_use() = NameUse(context.module(), use);
  message.set_value(context.Spell(value));
  context.Apply(message);
}

}  // namespace

void PushToEdge(FuzzerContext& context, mlir::Operation* op) {
  Random& random = context.random();
  if (!op || !op->getNumOperands() || !random.Percent(kChanceToPushToEdge))
    return;
  mlir::OpOperand& use = SourceOf(
      context,
      op->getOpOperand(random.Coin() ? 0 : random.Below(op->getNumOperands())));
  if (!CanSplice(use)) return;
  const mlir::Type type = use.get().getType();
  const Purpose purpose = PurposeOf(context.module(), use);
  if (purpose <= Purpose::kDivisor && type.isIntOrIndex() &&
      random.Percent(35)) {
    const unsigned width = IntegerWidth(type);
    GiveConstant(
        context, use,
        UniformConstant(type, random.Percent(70)
                                  ? llvm::APInt::getSignedMinValue(width)
                                  : llvm::APInt::getSignedMaxValue(width)));
  } else {
    GiveConstant(context, use, ChooseNumber(context, type, purpose));
  }
}

}  // namespace morph::edits
