#include "source/transformations/loops/dead_code.h"

#include <cstdint>

#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "protos/loops.pb.h"
#include "protos/values.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/availability.h"
#include "source/ir/surroundings.h"
#include "source/transformations/loops/counted_loop.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/memory_steps.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kChanceToKeepOperand = 65;

// Mostly one that stands soon after the op around the dead block.
mlir::Operation* ChooseOpToCopy(FuzzerContext& context,
                                mlir::Operation* before) {
  mlir::Operation* op = before->getParentOp();
  for (int left = context.random().Between(1, 4); op && left > 0; --left) {
    op = op->getNextNode();
  }
  return op && IsFreeToCopy(op) ? op : context.RandomOp(IsFreeToCopy);
}

// The lowering of `vector.print` declares these, and fails if they are taken.
bool MayPrint(FuzzerContext& context, mlir::Operation* point) {
  return context.MayAdd("vector") &&
         !context.module().LookupSymbol(point, "printNewline") &&
         !context.module().LookupSymbol(point, "printI64");
}

}  // namespace

bool IsFreeToCopy(mlir::Operation* op) {
  if (!op->getNumOperands() || op->getNumRegions() || !op->isRegistered() ||
      NeedsItsParent(op) || TouchesTensors(op)) {
    return false;
  }
  const llvm::StringRef dialect = op->getName().getDialectNamespace();
  return llvm::is_contained({"arith", "math", "index"}, dialect) ||
         (dialect == "llvm" &&
          !op->getName().getStringRef().starts_with("llvm.intr.") &&
          mlir::isMemoryEffectFree(op)) ||
         HasName(op,
                 {"memref.load", "memref.store", "affine.load", "affine.store",
                  "affine.apply", "vector.print", "llvm.load", "llvm.store"});
}

mlir::Operation* RandomDeadOp(FuzzerContext& context) {
  return context.RandomOp(
      [&](mlir::Operation* op) { return context.facts().IsDead(op); });
}

Applied CopyRandomOp(FuzzerContext& context, mlir::Operation* before) {
  mlir::Operation* op = ChooseOpToCopy(context, before);
  if (!op) return {};
  protos::CopyOpIntoDeadBlock message;
  message.set_op(context.IdOf(op));
  message.set_before(context.IdOf(before));
  for (mlir::OpOperand& use : op->getOpOperands()) {
    mlir::Value operand = use.get();
    if (!IsAvailable(context.module(), operand, before) ||
        !context.random().Percent(kChanceToKeepOperand)) {
      operand = context.RandomValue(before, [&](mlir::Value value) {
        return value.getType() == use.get().getType() &&
               (!IsAffineIndex(use) || IsAffineDimensionAt(value, before));
      });
    }
    if (!operand) return {};
    message.add_operands(context.IdOf(operand));
  }
  return context.Apply(message);
}

Applied AddRandomDivision(FuzzerContext& context, mlir::Operation* before) {
  Random& random = context.random();
  // Operands from outside the dead block let a pass hoist the op out of it.
  mlir::Operation* outside = before->getParentOp();
  if (!IsEditable(context.module(), outside)) outside = before;
  const mlir::Value dividend =
      context.RandomValue(outside, [](mlir::Value value) {
        return value.getType().isIntOrIndex() && IsStorable(value.getType());
      });
  if (!dividend) return {};
  const mlir::Type type = dividend.getType();
  const bool is_llvm = Vocabulary::At(before).is_llvm();
  const llvm::StringRef dialect = is_llvm ? "llvm"
                                  : type.isIndex() && random.Percent(30)
                                      ? "index"
                                      : "arith";
  if (!context.MayAdd(dialect)) return {};
  protos::AddDeadDivision message;
  message.set_before(context.IdOf(before));
  message.set_name(
      random
          .Pick(llvm::filter_to_vector(
              kTrappingDivisions,
              [&](llvm::StringRef name) { return name.starts_with(dialect); }))
          .str());
  message.set_dividend(context.IdOf(dividend));
  const int64_t divisor = random.Percent(80) ? 0 : -1;
  message.set_divisor(
      context.IdOf(type.isIndex() && random.Coin()
                       ? ObtainSymbol(context, outside, divisor)
                       : ObtainInteger(context, outside, type, divisor)));
  message.set_prints(!is_llvm && MayPrint(context, before) &&
                     random.Percent(70));
  return context.Apply(message);
}

void ReplaceDeadUse(FuzzerContext& context, mlir::OpOperand& use,
                    mlir::Value replacement) {
  protos::ReplaceIrrelevantUse message;
  *message.mutable_use() = NameUse(context.module(), use);
  message.set_replacement(context.IdOf(replacement));
  context.Apply(message);
}

void FillDeadBlock(FuzzerContext& context, mlir::Block* block) {
  Random& random = context.random();
  mlir::Operation* end = block->getTerminator();
  for (int left = random.Between(1, 3); left > 0; --left) {
    const int choice = random.Below(100);
    if (choice < 40 && AddRandomStore(context, end)) continue;
    const Applied added = choice >= 80   ? AddRandomDivision(context, end)
                          : choice >= 70 ? AddRandomLoad(context, end)
                                         : CopyRandomOp(context, end);
    if (added.value && added.value.use_empty())
      AddRandomStore(context, end, added.value);
  }
}

}  // namespace morph
