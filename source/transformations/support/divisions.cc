#include "source/transformations/support/divisions.h"

#include "protos/control_flow.pb.h"
#include "source/facts/derivation.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kChanceToOverflow = 25;

}  // namespace

llvm::StringRef ChooseDivision(Random& random, mlir::Type type,
                               mlir::Operation* point) {
  if (Vocabulary::At(point).is_llvm()) return random.Pick(kLlvmDivisions);
  return type.isIndex() && random.Coin() ? random.Pick(kIndexDivisions)
                                         : random.Pick(kArithDivisions);
}

Applied AddDeadDivision(FuzzerContext& context, mlir::Operation* before,
                        mlir::Operation* outside) {
  const Vocabulary vocabulary = Vocabulary::At(before);
  mlir::Value dividend = context.RandomValue(outside, [&](mlir::Value value) {
    return value.getType().isIntOrIndex() && !value.getType().isInteger(1) &&
           vocabulary.HasIntegerOps(value.getType());
  });
  if (!dividend) return {};
  const mlir::Type type = dividend.getType();
  protos::AddDeadHazard message;
  message.set_before(context.IdOf(before));
  message.set_op_name(ChooseDivision(context.random(), type, before).str());
  const bool overflows = context.random().Percent(kChanceToOverflow);
  if (overflows) {
    dividend = ObtainConstant(
        context, outside,
        UniformConstant(type,
                        llvm::APInt::getSignedMinValue(IntegerWidth(type))));
  }
  message.add_operands(context.IdOf(dividend));
  message.add_operands(
      context.IdOf(ObtainInteger(context, outside, type, overflows ? -1 : 0)));
  return context.Apply(message);
}

}  // namespace morph
