#include "source/transformations/mutating/edits/follow_ups.h"

#include <optional>

#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/facts/derivation.h"
#include "source/transformations/mutating/edits/accesses.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/intervals.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/mutating/edits/subscripts.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/divisions.h"
#include "source/transformations/support/signatures.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

constexpr int kChanceToPushToEdge = 45;
constexpr int kChanceToPlantHazard = 70;
constexpr int kChanceToKeepLowBits = 20;
constexpr int kMostOpsAroundHazard = 64;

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

bool IsInvariant(mlir::Value value, mlir::Operation* loop) {
  return !loop->isAncestor(value.getParentRegion()->getParentOp());
}

// The new op, or null.
mlir::Operation* SpliceBinary(FuzzerContext& context, mlir::OpOperand& use,
                              llvm::StringRef name, mlir::Value other) {
  protos::SpliceOp message;
  *message.mutable_use() = NameUse(context.module(), use);
  message.set_name(name.str());
  message.mutable_other()->set_value(context.IdOf(other));
  return context.Apply(message) ? use.get().getDefiningOp() : nullptr;
}

void PlantStore(FuzzerContext& context, mlir::Operation* loop) {
  mlir::Operation* end = &loop->getRegion(0).front().back();
  const mlir::Value buffer =
      context.random().Coin()
          ? ChooseBuffer(context, end, nullptr, /*writes=*/true)
          : ChooseBuffer(context, loop, nullptr, /*writes=*/true);
  if (!buffer) return;
  const std::optional<Access> access =
      ChooseElement(context, loop, buffer, ChooseAffineForm(context, end));
  if (!access) return;
  protos::InsertStore message;
  message.set_before(context.IdOf(end));
  *message.mutable_element() = NameElement(context.module(), *access);
  message.set_affine(access->affine);
  *message.mutable_value() =
      ChooseOperand(context, loop, access->element_type());
  context.Apply(message);
}

// A mutation clears the facts, so no block is known to be dead, and the
// division takes other steps than that of AddDeadDivision.
void PlantDivision(FuzzerContext& context, mlir::Operation* loop) {
  Random& random = context.random();
  if (!HasAtMostOps(loop, kMostOpsAroundHazard)) return;
  llvm::SmallVector<mlir::OpOperand*> uses;
  for (mlir::Operation& op : loop->getRegion(0).front()) {
    for (mlir::OpOperand& use : op.getOpOperands()) {
      if (use.get().getType().isIntOrIndex() && CanSplice(use))
        uses.push_back(&use);
    }
  }
  if (uses.empty()) return;
  mlir::OpOperand* use = random.Pick(uses);
  const mlir::Type type = use->get().getType();
  const auto has_type = [&](mlir::Value value) {
    return value.getType() == type;
  };
  const mlir::Value dividend = context.RandomValue(loop, has_type);
  const mlir::Value parameter =
      context.RandomValue(loop, [&](mlir::Value value) {
        return has_type(value) &&
               !PassedValues(context.module(), value).empty();
      });
  if (!dividend) return;
  if (!IsInvariant(use->get(), loop)) {
    mlir::Operation* sum = SpliceBinary(context, *use, "arith.addi", dividend);
    if (!sum) return;
    use = &sum->getOpOperand(1);
  }
  mlir::Operation* division =
      SpliceBinary(context, *use, ChooseDivision(random, type, loop),
                   parameter ? parameter : dividend);
  if (!division) return;
  GiveConstant(context, SourceOf(context, division->getOpOperand(1)),
               UniformConstant(type, 0));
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
    GiveConstant(context, use,
                 ChooseReplacement(context, use.get(), type, purpose));
  }
}

void PlantHazard(FuzzerContext& context, mlir::Operation* loop) {
  if (!context.random().Percent(kChanceToPlantHazard)) return;
  if (context.random().Coin()) {
    PlantStore(context, loop);
  } else {
    PlantDivision(context, loop);
  }
}

mlir::TypedAttr ChooseReplacement(FuzzerContext& context, mlir::Value old,
                                  mlir::Type type, Purpose purpose) {
  Random& random = context.random();
  if (old && type.isIntOrIndex() && IntegerWidth(type) > 8 &&
      purpose <= Purpose::kDivisor && random.Percent(kChanceToKeepLowBits)) {
    if (const std::optional<Interval> known =
            Intervals(context.module()).Of(old)) {
      const unsigned width = IntegerWidth(type);
      llvm::APInt number =
          llvm::APInt(64, random.Between(known->low, known->high),
                      /*isSigned=*/true)
              .sextOrTrunc(width);
      number.flipBit(random.Pick({8U, width / 2, width / 2, width - 1}));
      return UniformConstant(type, number);
    }
  }
  return ChooseNumber(context, type, purpose);
}

}  // namespace morph::edits
