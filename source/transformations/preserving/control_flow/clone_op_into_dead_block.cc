#include <cstdint>

#include "mlir/IR/SymbolTable.h"
#include "protos/control_flow.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/availability.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kMostOpsInDeadClone = 12;

bool IsWorthCloning(mlir::Operation* op) {
  return op && op->getNumOperands() + op->getNumRegions() > 0 &&
         !NeedsItsParent(op) && HasAtMostOps(op, kMostOpsInDeadClone);
}

// The inputs that are not available before `point`.
llvm::SmallVector<mlir::Value> MissingInputs(const IndexedModule& module,
                                             mlir::Operation* op,
                                             mlir::Operation* point) {
  llvm::SmallVector<mlir::Value> inputs = InputsOf(op);
  llvm::erase_if(inputs, [&](mlir::Value input) {
    return IsAvailable(module, input, point);
  });
  return inputs;
}

// Verifiers look at how affine indices and parallel steps are defined.
bool TakeFillers(llvm::ArrayRef<mlir::Value> inputs) {
  return llvm::none_of(inputs, [](mlir::Value input) {
    return FeedsAffineOp(input) ||
           llvm::any_of(input.getUsers(), [](mlir::Operation* user) {
             return HasName(user, {"scf.parallel"});
           });
  });
}

// Precondition: `op` is small, and it and `before` are in the same kind of
// control flow in one module. `before` is dead, and outside `op`. Each input of
// `op` is available there, or has a filler that no verifier could tell from it.
// Effect: a copy of `op` is put before it.
class CloneOpIntoDeadBlock
    : public TransformationOf<protos::CloneOpIntoDeadBlock> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = module.FindOp(message().op());
    before_ = module.FindOp(message().before());
    if (!Survey(module, op_).in_control_flow ||
        !Survey(module, before_).in_control_flow || !facts.IsDead(before_) ||
        !IsWorthCloning(op_) || op_->isProperAncestor(before_) ||
        Vocabulary::At(op_).group() != Vocabulary::At(before_).group() ||
        mlir::SymbolTable::getNearestSymbolTable(op_) !=
            mlir::SymbolTable::getNearestSymbolTable(before_)) {
      return false;
    }
    const auto missing = MissingInputs(module, op_, before_);
    const auto fillers =
        FindFillers(module, message().fillers(),
                    mlir::ValueRange(missing).getTypes(), before_);
    if (!fillers || !TakeFillers(missing)) return false;
    mapping_.map(missing, *fillers);
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(before_);
    editor.Clone(op_, mapping_);
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::Operation* before_ = nullptr;
  mlir::IRMapping mapping_;
};

void CloneOpsIntoDeadBlocks(FuzzerContext& context) {
  mlir::Operation* before = ObtainDeadPoint(context);
  if (!before) return;
  // A neighbour of the dead code mostly finds its own operands there.
  mlir::Operation* op = before->getParentOp();
  const bool forwards = context.random().Coin();
  for (int64_t left = context.random().Between(1, 3); op && left > 0; --left) {
    op = forwards ? op->getNextNode() : op->getPrevNode();
  }
  if (!IsWorthCloning(op) || !IsEditable(context.module(), op))
    op = context.RandomOp(IsWorthCloning);
  if (!op || !WelcomesOps(context, op)) return;
  const auto missing = MissingInputs(context.module(), op, before);
  protos::CloneOpIntoDeadBlock message;
  if (!TakeFillers(missing) ||
      !ObtainFillers(context, mlir::ValueRange(missing).getTypes(), before,
                     *message.mutable_fillers()))
    return;
  message.set_op(context.IdOf(op));
  message.set_before(context.IdOf(before));
  OfferToDeadUse(context, before, context.Apply(message).value);
}

const Registration<CloneOpIntoDeadBlock> kCloneOpIntoDeadBlock({
    .summary = "Copies an op, whatever its effects, into code that never runs.",
    .pass = {.name = "clone-ops-into-dead-blocks",
             .run = CloneOpsIntoDeadBlocks,
             .recommends = {"replace-irrelevant-uses"}},
});

}  // namespace
}  // namespace morph
