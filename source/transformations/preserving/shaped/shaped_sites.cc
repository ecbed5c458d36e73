#include "source/transformations/preserving/shaped/shaped_sites.h"

#include "mlir/Interfaces/LoopLikeInterface.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/support/reroutable_uses.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kChanceToMakeSite = 20;
constexpr int kChanceOfTensor = 40;
constexpr int kMostOtherElements = 3;

bool MayMakeTensorAt(FuzzerContext& context, mlir::Operation* op) {
  return Vocabulary::At(op).is_standard() && context.MayAdd("tensor") &&
         Survey(context.module(), op).sequential && RunsOncePerCall(op);
}

}  // namespace

bool RunsOncePerCall(mlir::Operation* op) {
  for (; !op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>();
       op = op->getParentOp()) {
    mlir::Block* block = op->getBlock();
    if (llvm::isa<mlir::LoopLikeOpInterface>(op->getParentOp()) ||
        (!block->isEntryBlock() && !block->hasNoSuccessors())) {
      return false;
    }
  }
  return true;
}

bool ShouldMakeSite(FuzzerContext& context) {
  return context.random().Percent(kChanceToMakeSite);
}

mlir::OpOperand* RandomScalarUse(FuzzerContext& context) {
  return RandomReroutableUse(context, [&](mlir::OpOperand& use) {
    return IsPlainScalar(use.get().getType()) &&
           Survey(context.module(), use.getOwner()).in_control_flow;
  });
}

mlir::ShapedType RandomShapeAt(FuzzerContext& context, mlir::Operation* before,
                               mlir::Type element, Container container,
                               int least_rank) {
  Random& random = context.random();
  const int rank =
      Vocabulary::At(before).is_llvm() ? 1 : random.Pick({1, 1, 2, 2, 3});
  llvm::SmallVector<int64_t> sizes(std::max(rank, least_rank));
  for (int64_t& size : sizes) size = random.Between(1, 5 - std::ssize(sizes));
  mlir::ShapedType type = mlir::VectorType::get(sizes, element);
  if (container == Container::kTensor ||
      (container == Container::kAny && random.Percent(kChanceOfTensor))) {
    if (MayMakeTensorAt(context, before)) {
      type = mlir::RankedTensorType::get(sizes, element);
    } else if (container == Container::kTensor) {
      return nullptr;
    }
  }
  return MayUseShapeAt(context.module(), before, type) ? type : nullptr;
}

llvm::SmallVector<int64_t> RandomPermutation(Random& random, int64_t size) {
  auto order = llvm::to_vector(llvm::seq(size));
  random.Shuffle(order);
  if (llvm::is_sorted(order)) std::reverse(order.begin(), order.end());
  return order;
}

mlir::Operation* ConstructSomewhere(FuzzerContext& context, Container container,
                                    int least_rank) {
  mlir::OpOperand* use = RandomScalarUse(context);
  if (!use) return nullptr;
  const mlir::Value value = use->get();
  const mlir::ShapedType type = RandomShapeAt(
      context, use->getOwner(), value.getType(), container, least_rank);
  if (!type) return nullptr;
  // Unlike neighbours show a lane that was mixed up.
  llvm::SmallVector<Id> others;
  for (int i = 0; i < kMostOtherElements; ++i) {
    const mlir::Value other =
        context.RandomValue(use->getOwner(), [&](mlir::Value v) {
          return v != value && v.getType() == value.getType() &&
                 !context.facts().IsIrrelevant(v);
        });
    others.push_back(context.IdOf(other ? other : value));
  }
  protos::ConstructAndExtract message;
  message.set_before(context.IdOf(use->getOwner()));
  message.set_type(context.Spell(mlir::Type(type)));
  message.set_lane(context.random().Below(type.getNumElements()));
  for (int64_t lane = 0; lane < type.getNumElements(); ++lane) {
    message.add_elements(lane == message.lane()
                             ? context.IdOf(value)
                             : context.random().Pick(others));
  }
  const mlir::Value synonym = context.Apply(message).value;
  OfferSynonym(context, *use, synonym);
  return synonym ? synonym.getDefiningOp() : nullptr;
}

mlir::Operation* WrapSomeOp(FuzzerContext& context, Container container) {
  mlir::Operation* op = context.RandomOp([](mlir::Operation* op) {
    return op->getNumResults() == 1 && op->getNumOperands() &&
           IsPlainScalar(op->getResult(0).getType()) &&
           IsPlainScalar(op->getOperand(0).getType());
  });
  if (!op) return nullptr;
  const mlir::ShapedType type =
      RandomShapeAt(context, op, op->getResult(0).getType(), container);
  if (!type) return nullptr;
  protos::WrapOpInShape message;
  message.set_op(context.IdOf(op));
  message.set_type(context.Spell(mlir::Type(type)));
  message.set_lane(context.random().Below(type.getNumElements()));
  const mlir::Value result = context.Apply(message).value;
  return result ? result.getDefiningOp() : nullptr;
}

void ContractSomewhere(FuzzerContext& context,
                       protos::RouteThroughContraction::Form form) {
  const bool needs_tensors =
      form < protos::RouteThroughContraction::VECTOR_CONTRACT;
  mlir::OpOperand* use =
      RandomReroutableUse(context, [&](mlir::OpOperand& use) {
        return use.get().getType().isSignlessIntOrIndex() &&
               (!needs_tensors || MayMakeTensorAt(context, use.getOwner()));
      });
  if (!use) return;
  Random& random = context.random();
  // MLIR 22 lowers a `vector.contract` of indices to a float multiply.
  if (form == protos::RouteThroughContraction::VECTOR_CONTRACT &&
      use->get().getType().isIndex() && !random.Percent(2)) {
    return;
  }
  protos::RouteThroughContraction message;
  message.set_form(form);
  message.set_rows(random.Between(1, 3));
  message.set_columns(random.Between(1, 3));
  for (int64_t left = random.Between(1, 4); left > 0; --left) {
    message.add_weights(static_cast<int32_t>(random.Between(-3, 3)));
  }
  ApplyAtUse(context, *use, message);
}

mlir::OpOperand* ObtainShapedUse(FuzzerContext& context, Container container,
                                 int least_rank) {
  mlir::OpOperand* found =
      RandomReroutableUse(context, [&](mlir::OpOperand& use) {
        const mlir::ShapedType type = AsSmallShape(use.get().getType());
        if (!type || type.getRank() < least_rank) return false;
        if (llvm::isa<mlir::VectorType>(type))
          return container != Container::kTensor;
        // Ops of `bufferization` care which buffer a tensor has.
        return container != Container::kVector &&
               use.getOwner()->getName().getDialectNamespace() !=
                   "bufferization" &&
               MayMakeTensorAt(context, use.getOwner());
      });
  if (found || !ShouldMakeSite(context)) return found;
  mlir::Operation* extract = ConstructSomewhere(context, container, least_rank);
  return extract ? &extract->getOpOperand(0) : nullptr;
}

mlir::Operation* ObtainOpNamed(FuzzerContext& context,
                               llvm::ArrayRef<llvm::StringRef> names,
                               protos::RouteThroughContraction::Form form) {
  mlir::Operation* found = context.RandomOpNamed(names);
  if (found || !ShouldMakeSite(context)) return found;
  ContractSomewhere(context, form);
  return context.RandomOpNamed(names);
}

}  // namespace morph
