#include "source/transformations/support/memory_steps.h"

#include <algorithm>
#include <cstdint>

#include "protos/memory.pb.h"
#include "source/facts/derivation.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/intervals.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kChanceOfVariableSubscript = 50;
constexpr int kChanceOfFarSubscript = 8;

mlir::Value ChooseFreeBuffer(FuzzerContext& context, mlir::Operation* before,
                             mlir::Value stored) {
  const bool dead = context.facts().IsDead(before);
  return context.RandomValue(before, [&](mlir::Value value) {
    const auto type = llvm::dyn_cast<mlir::MemRefType>(value.getType());
    return type && (!stored || type.getElementType() == stored.getType()) &&
           (dead || context.facts().IsScratchMemory(value));
  });
}

protos::BufferElement ChooseElement(FuzzerContext& context,
                                    mlir::Operation* before,
                                    mlir::Value buffer) {
  Random& random = context.random();
  const Facts& facts = context.facts();
  const bool dead = facts.IsDead(before);
  protos::BufferElement element;
  element.set_buffer(context.IdOf(buffer));
  element.set_affine(
      context.MayAdd("affine") &&
      random.Percent(HasName(before->getParentOp(), {"affine.for"}) ? 90 : 30));
  for (const int64_t size :
       llvm::cast<mlir::MemRefType>(buffer.getType()).getShape()) {
    protos::Subscript& subscript = *element.add_subscripts();
    const mlir::Value index =
        !random.Percent(kChanceOfVariableSubscript)
            ? nullptr
            : context.RandomValue(before, [&](mlir::Value value) {
                return value.getType().isIndex() && !LiteralOf(value) &&
                       !facts.IsIrrelevant(value) &&
                       (dead || facts.IsNotPoison(value)) &&
                       (!element.affine() ||
                        IsAffineDimensionAt(value, before));
              });
    if (index) {
      subscript.set_index(context.IdOf(index));
      subscript.set_offset(random.Pick({0, 0, 0, 1, -1}));
      subscript.set_wraps(!dead &&
                          !(IntervalOf(facts, index) + subscript.offset())
                               .IsWithin({0, Wide{size} - 1}));
      if (subscript.wraps()) subscript.set_offset(0);
    } else if (dead && random.Percent(kChanceOfFarSubscript)) {
      subscript.set_offset(RandomInteger(random, 40).getSExtValue());
    } else {
      subscript.set_offset(random.Below(std::max<int64_t>(size, 1)));
    }
  }
  return element;
}

}  // namespace

Applied AddRandomLoad(FuzzerContext& context, mlir::Operation* before) {
  const mlir::Value buffer = ChooseFreeBuffer(context, before, nullptr);
  if (!buffer) return {};
  protos::AddLoad message;
  message.set_before(context.IdOf(before));
  *message.mutable_element() = ChooseElement(context, before, buffer);
  return context.Apply(message);
}

Applied AddRandomStore(FuzzerContext& context, mlir::Operation* before,
                       mlir::Value value) {
  const mlir::Value buffer = ChooseFreeBuffer(context, before, value);
  if (!buffer) return {};
  const mlir::Type type = mlir::getElementTypeOrSelf(buffer);
  const bool dead = context.facts().IsDead(before);
  if (!value) {
    value = context.RandomValue(before, [&](mlir::Value other) {
      return other.getType() == type &&
             (dead || context.facts().IsNotPoison(other));
    });
  }
  if (!value) value = ObtainIrrelevant(context, before, type);
  protos::AddStore message;
  message.set_before(context.IdOf(before));
  message.set_value(context.IdOf(value));
  *message.mutable_element() = ChooseElement(context, before, buffer);
  return context.Apply(message);
}

Applied LowerAffineAccessStep(FuzzerContext& context, mlir::Operation* access) {
  protos::LowerAffineAccess message;
  message.set_access(context.IdOf(access));
  return context.Apply(message);
}

}  // namespace morph
