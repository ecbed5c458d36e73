#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/functions.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kLargestInlinedFunction = 60;

// The call itself makes a copy for such a parameter.
bool CopiesAnArgument(mlir::FunctionOpInterface callee) {
  return llvm::any_of(llvm::seq(callee.getNumArguments()), [&](unsigned index) {
    return callee.getArgAttr(index, "llvm.byval") ||
           callee.getArgAttr(index, "llvm.inalloca") ||
           callee.getArgAttr(index, "llvm.preallocated");
  });
}

bool HoldsAffineOps(mlir::Operation* function) {
  return function
      ->walk([](mlir::Operation* op) {
        return op->getName().getDialectNamespace() == "affine"
                   ? mlir::WalkResult::interrupt()
                   : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

// Precondition: `call` is a direct call, in control flow, of another small
// function. Its place suits the callee's blocks, affine ops and stack
// allocations. If it is live, it passes irrelevant values only for irrelevant
// parameters.
// Effect: a copy of the callee's body takes its place.
class InlineCall : public TransformationOf<protos::InlineCall> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    call_ = module.FindOp(message().call());
    const Surroundings around = Survey(module, call_);
    callee_ = CalleeOf(module, call_);
    if (!around.in_control_flow || !callee_ || callee_.isExternal() ||
        !around.function || around.function == callee_ ||
        around.function->getName() != callee_->getName() ||
        !HasAtMostOps(callee_, kLargestInlinedFunction) ||
        callee_.getNumArguments() != call_->getNumOperands() ||
        CopiesAnArgument(callee_)) {
      return false;
    }
    for (mlir::Operation& op : callee_.getFunctionBody().getOps()) {
      if (!MayChangeFunction(&op)) return false;
    }
    for (auto [argument, parameter] :
         llvm::zip_equal(call_->getOperands(), callee_.getArguments())) {
      if (NumbersASubscript(parameter, argument)) return false;
      if (facts.IsIrrelevant(argument) && !facts.IsIrrelevant(parameter) &&
          !parameter.use_empty() && !facts.IsDead(call_))
        return false;
    }
    for (mlir::Operation* exit : ReturnsOf(callee_)) {
      for (auto [result, returned] :
           llvm::zip(call_->getResults(), exit->getOperands())) {
        const auto parameter = llvm::dyn_cast<mlir::BlockArgument>(returned);
        const bool passes_through =
            parameter && parameter.getOwner()->isEntryBlock();
        if (NumbersASubscript(result,
                              passes_through
                                  ? call_->getOperand(parameter.getArgNumber())
                                  : returned))
          return false;
      }
    }
    const bool at_top = around.depth == 0;
    // In a loop, the allocations would pile up.
    const bool runs_once = at_top && call_->getBlock()->isEntryBlock();
    return !ReturnsOf(callee_).empty() &&
           (at_top || !HoldsAffineOps(callee_)) &&
           (runs_once || !AllocatesOnStack(callee_)) &&
           (callee_.getFunctionBody().hasOneBlock() ||
            (at_top && AllowsBranches(call_->getParentRegion())));
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(call_);
    mlir::IRMapping mapping;
    auto copy =
        llvm::cast<mlir::FunctionOpInterface>(editor.Clone(callee_, mapping));
    facts.CopyToClones(mapping);
    const auto results = copy.getFunctionBody().hasOneBlock()
                             ? SpliceOps(editor, copy)
                             : SpliceBlocks(editor, facts, copy);
    for (auto [old, fresh] : llvm::zip_equal(call_->getResults(), results)) {
      editor.ReplaceUses(old, fresh);
      // Other uses of the copy's value are not free, even if the result's were.
      if (CreatorOf(editor.IdOf(fresh)) == editor.serial() &&
          !facts.IsIrrelevant(old) && !facts.IsIrrelevant(fresh) &&
          !facts.IsScratchMemory(fresh)) {
        editor.SwapIds(mlir::Value(old), fresh);
      }
    }
    editor.Erase(call_);
    editor.Erase(copy);
  }

 private:
  llvm::SmallVector<mlir::Value> SpliceOps(
      Editor& editor, mlir::FunctionOpInterface copy) const {
    for (auto [parameter, argument] :
         llvm::zip_equal(copy.getArguments(), call_->getOperands()))
      editor.ReplaceUses(parameter, argument);
    mlir::Block& body = copy.front();
    while (&body.front() != &body.back()) editor.MoveHere(&body.front());
    return body.back().getOperands();
  }

  llvm::SmallVector<mlir::Value> SpliceBlocks(
      Editor& editor, Facts& facts, mlir::FunctionOpInterface copy) const {
    const Vocabulary vocabulary = Vocabulary::At(call_);
    mlir::Block* head = call_->getBlock();
    const bool dead = facts.IsDead(head);
    mlir::Block* tail = editor.SplitBlock(call_);
    if (dead) facts.MarkDead(tail);
    for (const mlir::OpResult result : call_->getResults()) {
      const Editor::RolesFor roles(editor, editor.IdOf(result));
      const mlir::Value argument =
          editor.AddArgument(tail, result.getResultNumber(), result.getType());
      if (facts.IsIrrelevant(result)) facts.MarkIrrelevant(argument);
    }
    editor.AtEnd(head);
    vocabulary.Branch(editor, &copy.front(), call_->getOperands());
    for (mlir::Operation* exit : ReturnsOf(copy)) {
      editor.Before(exit);
      mlir::Operation* branch =
          vocabulary.Branch(editor, tail, exit->getOperands());
      editor.Replace(exit, {}, branch);
    }
    while (!copy.empty()) {
      if (dead) facts.MarkDead(&copy.front());
      editor.MoveBlock(&copy.front(), *tail->getParent(), tail);
    }
    return llvm::to_vector_of<mlir::Value>(tail->getArguments());
  }

  mlir::Operation* call_ = nullptr;
  mlir::FunctionOpInterface callee_;
};

void InlineCalls(FuzzerContext& context) {
  mlir::Operation* call = context.RandomOpNamed(kCallNames);
  mlir::FunctionOpInterface callee = CalleeOf(context.module(), call);
  if (!callee || callee.isExternal() ||
      !HasAtMostOps(callee,
                    context.random().Pick({12, 25, kLargestInlinedFunction})) ||
      (!callee.getFunctionBody().hasOneBlock() &&
       !MayAddBlocks(context, call)) ||
      !WelcomesTypes(context, call->getOperandTypes()) ||
      !WelcomesTypes(context, call->getResultTypes())) {
    return;
  }
  protos::InlineCall message;
  message.set_call(context.IdOf(call));
  context.Apply(message);
}

const Registration<InlineCall> kInlineCall({
    .summary = "Replaces a call with a copy of its callee.",
    .pass = {.name = "inline-calls", .run = InlineCalls, .chance = {0, 30}},
});

}  // namespace
}  // namespace morph
