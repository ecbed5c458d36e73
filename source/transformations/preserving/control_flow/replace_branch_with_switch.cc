#include <cstdint>

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "protos/control_flow.pb.h"
#include "source/facts/derivation.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/preserving/control_flow/switch_cases.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

// MLIR 22 prints such a case of `cf.switch` in a way that it cannot parse.
bool IsUnprintableCase(mlir::Operation* branch, unsigned width, int64_t value) {
  return width == 64 && value < 0 && !Vocabulary::Of(branch).is_llvm();
}

// Precondition: `branch` is an editable unconditional branch, at which
// `selector` is a known integer of at most 64 bits. The cases are distinct.
// Effect: a switch takes its place. A case that is taken leads to the target.
// Each other edge leads to a new block, which goes on to the target, and is
// dead unless it is the default that is taken.
class ReplaceBranchWithSwitch
    : public TransformationOf<protos::ReplaceBranchWithSwitch> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    branch_ = FindEditableOp(module, message().branch());
    selector_ = FindValueAt(module, message().selector(), branch_);
    if (!HasName(branch_, {"cf.br", "llvm.br"}) ||
        !facts.KnownInteger(selector_) ||
        !selector_.getType().isSignlessInteger())
      return false;
    const unsigned width = IntegerWidth(selector_.getType());
    return width > 0 && width <= 64 &&
           AreDistinctCases(message().cases(), width) &&
           llvm::none_of(message().cases(), [&](int64_t value) {
             return IsUnprintableCase(branch_, width, value);
           });
  }

  void Apply(Editor& editor, Facts& facts) override {
    const llvm::APInt selector = *facts.KnownInteger(selector_);
    llvm::SmallVector<llvm::APInt> cases;
    for (const int64_t value : message().cases())
      cases.push_back(llvm::APInt(64, value).trunc(selector.getBitWidth()));

    // The default never passes arguments: see Edge::TakesNewArguments.
    mlir::Block* fallback = MakeDetour(editor);
    if (llvm::is_contained(cases, selector) || facts.IsDead(branch_))
      facts.MarkDead(fallback);
    llvm::SmallVector<mlir::Block*> targets;
    llvm::SmallVector<mlir::ValueRange> arguments;
    for (const llvm::APInt& value : cases) {
      const bool taken = value == selector;
      targets.push_back(taken ? branch_->getSuccessor(0) : MakeDetour(editor));
      arguments.push_back(taken ? branch_->getOperands() : mlir::ValueRange());
      if (!taken) facts.MarkDead(targets.back());
    }
    editor.Before(branch_);
    editor.Replace(branch_, {},
                   Vocabulary::Of(branch_).is_llvm()
                       ? editor
                             .Create<mlir::LLVM::SwitchOp>(
                                 selector_, fallback, mlir::ValueRange(), cases,
                                 targets, arguments)
                             .getOperation()
                       : editor
                             .Create<mlir::cf::SwitchOp>(
                                 selector_, fallback, mlir::ValueRange(), cases,
                                 targets, arguments)
                             .getOperation());
  }

 private:
  mlir::Block* MakeDetour(Editor& editor) const {
    mlir::Block* detour = editor.CreateBlock(
        *branch_->getParentRegion(), {}, branch_->getBlock()->getNextNode());
    Vocabulary::Of(branch_).Branch(editor, branch_->getSuccessor(0),
                                   branch_->getOperands());
    return detour;
  }

  mlir::Operation* branch_ = nullptr;
  mlir::Value selector_;
};

void ReplaceBranchesWithSwitches(FuzzerContext& context) {
  mlir::Operation* branch = ObtainBranch(context);
  if (!branch || !WelcomesTypes(context, branch->getOperandTypes())) return;
  const mlir::Type type =
      RandomIntegerType(context.random(), branch->getContext());
  llvm::APInt selector = RandomInteger(context.random(), IntegerWidth(type));
  if (IsUnprintableCase(branch, selector.getBitWidth(),
                        selector.getSExtValue()))
    selector.flipAllBits();
  protos::ReplaceBranchWithSwitch message;
  message.set_branch(context.IdOf(branch));
  message.set_selector(context.IdOf(
      ObtainConstant(context, branch, UniformConstant(type, selector))));
  *message.mutable_cases() = CasesNear(context, selector);
  if (selector.getBitWidth() == 64 && context.random().Coin()) {
    message.add_cases(selector.getSExtValue() ^ (int64_t{1} << 32));
  }
  context.Apply(message);
}

const Registration<ReplaceBranchWithSwitch> kReplaceBranchWithSwitch({
    .summary = "Turns a branch into a switch on a known selector.",
    .pass = {.name = "replace-branches-with-switches",
             .run = ReplaceBranchesWithSwitches,
             .chance = {0, 20},
             .recommends = {"add-dead-hazards", "add-block-arguments"}},
});

}  // namespace
}  // namespace morph
