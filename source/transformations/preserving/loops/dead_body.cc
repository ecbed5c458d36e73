#include "source/transformations/preserving/loops/dead_body.h"

#include "protos/control_flow.pb.h"
#include "protos/values.pb.h"
#include "source/transformations/preserving/loops/counted_loop.h"
#include "source/transformations/support/affine_forms.h"
#include "source/transformations/support/buffers.h"
#include "source/transformations/support/divisions.h"
#include "source/transformations/support/memory_steps.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

Applied CopyNeighbourOfLoop(FuzzerContext& context, mlir::Operation* end) {
  mlir::Operation* op = end->getParentOp();
  const bool forwards = context.random().Coin();
  for (int left = context.random().Between(1, 4); op && left > 0; --left) {
    op = forwards ? op->getNextNode() : op->getPrevNode();
  }
  if (!op || op->getNumRegions() || TouchesTensors(op)) return {};
  protos::CloneOpIntoDeadBlock message;
  message.set_op(context.IdOf(op));
  message.set_before(context.IdOf(end));
  return context.Apply(message);
}

// Without a use, the op that gives the value would just be deleted.
void StoreOrPrint(FuzzerContext& context, mlir::Operation* end,
                  mlir::Value value) {
  // The lowering of `vector.print` declares this, and fails if it is taken.
  if (AddRandomStore(context, end, value) ||
      context.module().LookupSymbol(end, "printNewline"))
    return;
  protos::AddDeadHazard message;
  message.set_before(context.IdOf(end));
  message.set_op_name("vector.print");
  message.add_operands(context.IdOf(value));
  if (value.getType().isIntOrIndex() &&
      !context.module().LookupSymbol(end, "printI64") &&
      !context.module().LookupSymbol(end, "printU64")) {
    context.Apply(message);
  }
}

}  // namespace

void FillDeadBody(FuzzerContext& context, mlir::Block* body) {
  Random& random = context.random();
  mlir::Operation* end = body->getTerminator();
  for (int left = random.Between(1, 3); left > 0; --left) {
    const int choice = random.Below(100);
    if (choice < 40 && AddRandomStore(context, end)) continue;
    const Applied added =
        choice >= 80   ? AddDeadDivision(context, end, body->getParentOp())
        : choice >= 70 ? AddRandomLoad(context, end)
                       : CopyNeighbourOfLoop(context, end);
    if (added.value && added.value.use_empty())
      StoreOrPrint(context, end, added.value);
  }
}

void PassAnotherValue(FuzzerContext& context, mlir::Block* body) {
  mlir::Operation* yield = body->getTerminator();
  mlir::OpOperand& use = yield->getOpOperands().back();
  mlir::Value other = context.RandomValue(yield, [&](mlir::Value value) {
    return value.getType() == use.get().getType() && value != use.get();
  });
  if (!other || context.random().Coin())
    other = ObtainIrrelevant(context, yield, use.get().getType());
  protos::ReplaceIrrelevantUse message;
  *message.mutable_use() = NameUse(context.module(), use);
  message.set_replacement(context.IdOf(other));
  context.Apply(message);
}

}  // namespace morph
