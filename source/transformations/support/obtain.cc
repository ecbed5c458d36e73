#include "source/transformations/support/obtain.h"

#include <utility>

#include "protos/values.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kChanceToReuse = 80;
constexpr int kChanceToHide = 30;
constexpr int kChanceToHoist = 30;
constexpr int kChanceToUseSynonym = 85;

// `point`, or an op around it: what is put there is available at `point`.
mlir::Operation* SomewhereAbove(FuzzerContext& context,
                                mlir::Operation* point) {
  while (context.random().Percent(kChanceToHoist)) {
    mlir::Operation* parent = point->getParentOp();
    if (parent->mightHaveTrait<mlir::OpTrait::IsIsolatedFromAbove>() ||
        !IsEditable(context.module(), parent)) {
      break;
    }
    point = parent;
  }
  return point;
}

mlir::Value MakeConstant(FuzzerContext& context, mlir::Operation* point,
                         mlir::TypedAttr value, bool irrelevant) {
  protos::AddConstant message;
  message.set_before(context.IdOf(point));
  message.set_value(context.Spell(mlir::Attribute(value)));
  message.set_dialect(Vocabulary::At(point).dialect().str());
  message.set_irrelevant(irrelevant);
  return context.Apply(std::move(message)).value;
}

}  // namespace

mlir::Value ObtainConstant(FuzzerContext& context, mlir::Operation* point,
                           mlir::TypedAttr value) {
  if (context.random().Percent(kChanceToReuse)) {
    const mlir::Value found = context.RandomValue(point, [&](mlir::Value v) {
      return v.getType() == value.getType() &&
             context.facts().KnownValue(v) == value;
    });
    if (found) return found;
  }
  point = SomewhereAbove(context, point);
  const mlir::Value constant =
      MakeConstant(context, point, value, /*irrelevant=*/false);
  if (!constant || !context.random().Percent(kChanceToHide)) return constant;
  protos::HideConstant hide;
  hide.set_before(context.IdOf(point));
  hide.set_constant(context.IdOf(constant));
  const Applied hidden = context.Apply(std::move(hide));
  return hidden ? hidden.value : constant;
}

mlir::Value ObtainInteger(FuzzerContext& context, mlir::Operation* point,
                          mlir::Type type, int64_t value) {
  return ObtainConstant(context, point, UniformConstant(type, value));
}

mlir::Value ObtainCondition(FuzzerContext& context, mlir::Operation* point,
                            bool value) {
  return ObtainConstant(context, point,
                        mlir::BoolAttr::get(point->getContext(), value));
}

mlir::Value ObtainIrrelevant(FuzzerContext& context, mlir::Operation* point,
                             mlir::Type type) {
  const mlir::Value found = context.RandomValue(point, [&](mlir::Value v) {
    return v.getType() == type && context.facts().IsIrrelevant(v);
  });
  if (found || !Vocabulary::At(point).HasConstants(type)) return found;
  const mlir::TypedAttr value = RandomConstant(context.random(), type);
  return MakeConstant(context, SomewhereAbove(context, point), value,
                      /*irrelevant=*/true);
}

mlir::Value ObtainAnyValue(FuzzerContext& context, mlir::Operation* point,
                           mlir::Type type) {
  const mlir::Value found = context.RandomValue(
      point, [&](mlir::Value v) { return v.getType() == type; });
  if (found || !Vocabulary::At(point).HasConstants(type)) return found;
  return ObtainConstant(context, point, RandomConstant(context.random(), type));
}

void OfferSynonym(FuzzerContext& context, mlir::OpOperand& use,
                  mlir::Value synonym) {
  // TOSA's lowerings need to see the constants among an op's operands.
  if (!synonym || use.getOwner()->getName().getDialectNamespace() == "tosa" ||
      !context.random().Percent(kChanceToUseSynonym)) {
    return;
  }
  protos::ReplaceUseWithSynonym message;
  *message.mutable_use() = NameUse(context.module(), use);
  message.set_synonym(context.IdOf(synonym));
  context.Apply(std::move(message));
}

}  // namespace morph
