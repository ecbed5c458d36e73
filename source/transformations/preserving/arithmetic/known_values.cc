#include "source/transformations/preserving/arithmetic/known_values.h"

#include "mlir/IR/TypeUtilities.h"
#include "protos/values.pb.h"
#include "source/transformations/preserving/arithmetic/evaluation.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/reroutable_uses.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// A condition that changes if any bit of the known scalar does.
mlir::Value TestOfKnownValue(FuzzerContext& context, mlir::Operation* before,
                             mlir::Value known) {
  if (known.getType().isInteger(1)) return known;
  const mlir::Value literal =
      AddLiteral(context, before, context.facts().KnownValue(known));
  return ComputeKnown(context, before,
                      context.random().Pick({Scalar::EQ, Scalar::NE}),
                      {known, literal});
}

// `known` has the type of `x`, which is of integers.
mlir::Value SynonymByArithmetic(FuzzerContext& context, mlir::Operation* before,
                                mlir::Value x, mlir::Value known) {
  const mlir::TypedAttr have = context.facts().KnownValue(known);
  if (const mlir::TypedAttr want = context.facts().KnownValue(x)) {
    const bool adds = context.random().Coin();
    const mlir::Value rest = AddLiteral(
        context, before,
        EvaluateScalarOp(adds ? Scalar::SUB : Scalar::XOR, {want, have}));
    return ComputeKnown(context, before, adds ? Scalar::ADD : Scalar::XOR,
                        {known, rest}, nullptr, x);
  }
  protos::AddEquation message;
  message.set_before(context.IdOf(before));
  message.set_x(context.IdOf(x));
  message.set_formula(context.random().Pick(
      {"x k ADD j SUB", "x k SUB j ADD", "x k XOR j XOR"}));
  message.set_k(context.IdOf(known));
  message.set_j(context.IdOf(AddLiteral(context, before, have)));
  return context.Apply(message).value;
}

mlir::Value SynonymBySelect(FuzzerContext& context, mlir::Operation* before,
                            mlir::Value x, mlir::Value condition) {
  if (!condition) return nullptr;
  protos::AddSynonym message;
  message.set_before(context.IdOf(before));
  message.set_value(context.IdOf(x));
  message.set_identity(protos::AddSynonym::SELECT);
  message.set_helper(context.IdOf(condition));
  message.set_alternative(context.IdOf(AddLiteral(
      context, before, RandomConstant(context.random(), x.getType()))));
  return context.Apply(message).value;
}

}  // namespace

mlir::OpOperand* RandomArithmeticUse(FuzzerContext& context) {
  return RandomReroutableUse(context, [](mlir::OpOperand& use) {
    const auto dialect = ScalarDialect::At(use.getOwner());
    return dialect && dialect->Handles(use.get().getType());
  });
}

mlir::Value AddLiteral(FuzzerContext& context, mlir::Operation* before,
                       mlir::TypedAttr value) {
  if (!value) return nullptr;
  protos::AddConstant message;
  message.set_before(context.IdOf(before));
  message.set_value(context.Spell(mlir::Attribute(value)));
  message.set_dialect(Vocabulary::At(before).dialect().str());
  return context.Apply(message).value;
}

mlir::Value AddHiddenLiteral(FuzzerContext& context, mlir::Operation* before,
                             mlir::TypedAttr value) {
  const mlir::Value literal = AddLiteral(context, before, value);
  protos::HideConstant message;
  message.set_before(context.IdOf(before));
  message.set_constant(context.IdOf(literal));
  const Applied hidden = context.Apply(message);
  return hidden ? hidden.value : literal;
}

mlir::Value ComputeKnown(FuzzerContext& context, mlir::Operation* before,
                         Scalar::Op op, llvm::ArrayRef<mlir::Value> operands,
                         mlir::Type to, mlir::Value equals) {
  if (llvm::is_contained(operands, mlir::Value())) return nullptr;
  protos::ComputeKnownValue message;
  message.set_before(context.IdOf(before));
  message.set_op(op);
  for (const mlir::Value operand : operands) {
    message.add_operands(context.IdOf(operand));
  }
  if (to) message.set_type(context.Spell(to));
  message.set_in_index_dialect(
      (operands[0].getType().isIndex() || (to && to.isIndex())) &&
      context.MayAdd("index") && context.random().Coin());
  message.set_equals(context.IdOf(equals));
  return context.Apply(message).value;
}

void MakeUseDependOn(FuzzerContext& context, mlir::OpOperand& use,
                     mlir::Value known) {
  mlir::Operation* before = use.getOwner();
  const mlir::Value x = use.get();
  if (known && IsCommonFloat(known.getType())) {
    const auto bits = mlir::IntegerType::get(
        before->getContext(),
        mlir::getElementTypeOrSelf(known).getIntOrFloatBitWidth());
    known = ComputeKnown(context, before, Scalar::BITCAST, known,
                         WithElements(known.getType(), bits));
  }
  if (!known) return;
  if (known.getType() == x.getType()) {
    OfferSynonym(context, use, SynonymByArithmetic(context, before, x, known));
  } else if (known.getType().isIntOrIndex()) {
    const mlir::Value test = TestOfKnownValue(context, before, known);
    OfferSynonym(context, use, SynonymBySelect(context, before, x, test));
  }
}

}  // namespace morph
