#include "source/transformations/preserving/control_flow/dead_code.h"

#include <optional>

#include "llvm/ADT/SetVector.h"
#include "protos/control_flow.pb.h"
#include "protos/values.pb.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/op_run.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kChanceOfTensors = 2;

mlir::Operation* MakeDeadIf(FuzzerContext& context, mlir::Operation* before) {
  if (!context.MayAdd("scf") || !MayNestFurther(context, before))
    return nullptr;
  protos::AddDeadIf message;
  message.set_before(context.IdOf(before));
  message.set_condition(context.IdOf(ObtainCondition(context, before, false)));
  return context.Apply(message)
             ? &before->getPrevNode()->getRegion(0).front().back()
             : nullptr;
}

mlir::Operation* MakeDeadBlock(FuzzerContext& context) {
  mlir::Operation* branch = ObtainBranch(context);
  if (!branch) return nullptr;
  mlir::Block* block = branch->getBlock();
  protos::AddDeadBlock message;
  message.set_branch(context.IdOf(branch));
  message.set_condition(
      context.IdOf(ObtainCondition(context, branch, context.random().Coin())));
  return context.Apply(message) ? &block->getNextNode()->back() : nullptr;
}

}  // namespace

std::optional<llvm::SmallVector<mlir::Value>> FindFillers(
    const IndexedModule& module, const Fillers& fillers, mlir::TypeRange types,
    mlir::Operation* point) {
  llvm::SmallVector<mlir::Value> values;
  for (const mlir::Type type : types) {
    mlir::Value filler;
    if (llvm::none_of(fillers, [&](Id id) {
          filler = FindValueAt(module, id, point);
          return filler && filler.getType() == type;
        })) {
      return std::nullopt;
    }
    values.push_back(filler);
  }
  return values;
}

bool ObtainFillers(FuzzerContext& context, mlir::TypeRange types,
                   mlir::Operation* point, Fillers& fillers) {
  for (const mlir::Type type :
       llvm::SmallSetVector<mlir::Type, 4>(types.begin(), types.end())) {
    const mlir::Value filler = ObtainAnyValue(context, point, type);
    if (!filler) return false;
    fillers.Add(context.IdOf(filler));
  }
  return true;
}

void FillSides(Editor& editor, Facts& facts, const OpRun& run,
               mlir::Operation* wrapper, unsigned live_region,
               llvm::StringRef yield, mlir::ValueRange fillers) {
  for (auto [index, region] : llvm::enumerate(wrapper->getRegions())) {
    mlir::Block* side = editor.CreateBlock(region);
    if (index == live_region) {
      run.MoveHere(editor);
    } else {
      facts.MarkDead(side);
    }
    editor.Create(yield, index == live_region ? run.escaping() : fillers, {});
  }
  run.RedirectUses(editor, facts, wrapper, wrapper->getResults());
}

bool WelcomesTypes(FuzzerContext& context, mlir::TypeRange types) {
  return llvm::none_of(types, llvm::IsaPred<mlir::TensorType>) ||
         context.random().Percent(kChanceOfTensors);
}

bool WelcomesOps(FuzzerContext& context, llvm::ArrayRef<mlir::Operation*> ops) {
  auto types = llvm::to_vector(mlir::ValueRange(InputsOf(ops)).getTypes());
  for (mlir::Operation* op : ops)
    llvm::append_range(types, op->getResultTypes());
  return WelcomesTypes(context, types);
}

mlir::Operation* ObtainDeadPoint(FuzzerContext& context) {
  const auto is_dead = [&](mlir::Operation* op) {
    return context.facts().IsDead(op);
  };
  for (int tries = 0; tries < 2; ++tries) {
    if (mlir::Operation* op = context.RandomOp(is_dead)) return op;
  }
  mlir::Operation* before = context.RandomOp();
  if (!before) return nullptr;
  return Vocabulary::At(before).is_standard() && context.random().Percent(80)
             ? MakeDeadIf(context, before)
             : MakeDeadBlock(context);
}

void OfferToDeadUse(FuzzerContext& context, mlir::Operation* user,
                    mlir::Value value) {
  if (!value) return;
  for (mlir::OpOperand& use : user->getOpOperands()) {
    if (use.get().getType() != value.getType()) continue;
    protos::ReplaceIrrelevantUse message;
    *message.mutable_use() = NameUse(context.module(), use);
    message.set_replacement(context.IdOf(value));
    if (context.Apply(message)) return;
  }
}

}  // namespace morph
