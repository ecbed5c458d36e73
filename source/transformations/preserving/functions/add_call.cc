#include "source/transformations/preserving/functions/add_call.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/functions.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/signatures.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kLargestSafeCallee = 60;

bool MayBeCalledLive(const IndexedModule& module, const Facts& facts,
                     mlir::Operation* point, mlir::Operation* callee) {
  const Surroundings around = Survey(module, point);
  if (!facts.IsSafeToCall(callee) || !around.sequential) return false;
  const auto callers = LiveCallersOf(module, facts, around.function);
  return callers && !llvm::is_contained(*callers, callee);
}

// Precondition: `before` is in control flow, in a function of the same kind and
// module as `callee`, and the arguments suit it and are available. `before` is
// dead; or the callee is safe to call, the arguments are not poison, and the
// call is neither recursive nor reached from parallel code.
// Effect: the call is put before it. If it is live, its results are irrelevant.
class AddCall : public TransformationOf<protos::AddCall> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = module.FindOp(message().before());
    callee_ = module.FindOp<mlir::FunctionOpInterface>(message().callee());
    const Surroundings around = Survey(module, before_);
    if (!callee_ || !around.in_control_flow ||
        !HasName(around.function, kFunctionNames) ||
        around.function->getName() != callee_->getName() ||
        around.function->getParentOp() != callee_->getParentOp() ||
        message().arguments_size() != callee_.getNumArguments()) {
      return false;
    }
    const bool dead = facts.IsDead(before_);
    for (auto [id, type] :
         llvm::zip_equal(message().arguments(), callee_.getArgumentTypes())) {
      const mlir::Value argument = FindValueAt(module, id, before_);
      if (!argument || argument.getType() != type ||
          !(dead || facts.IsNotPoison(argument)))
        return false;
      arguments_.push_back(argument);
    }
    return dead || MayBeCalledLive(module, facts, before_, callee_);
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    mlir::Operation* call = CreateCall(editor, callee_, arguments_);
    if (facts.IsDead(call)) return;
    for (const mlir::Value result : call->getResults())
      facts.MarkIrrelevant(result);
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::FunctionOpInterface callee_;
  llvm::SmallVector<mlir::Value> arguments_;
};

void AddCalls(FuzzerContext& context) {
  if (context.module().functions().empty()) return;
  auto callee = llvm::cast<mlir::FunctionOpInterface>(
      context.random().Pick(context.module().functions()));
  if (!HasName(callee, kFunctionNames) || callee.getName() == "main" ||
      !WelcomesTypes(context, callee.getArgumentTypes()) ||
      !WelcomesTypes(context, callee.getResultTypes())) {
    return;
  }
  const bool live = context.facts().IsSafeToCall(callee) &&
                    HasAtMostOps(callee, kLargestSafeCallee);
  CallWithAnyArguments(
      context, live ? context.RandomOp() : ObtainDeadPoint(context), callee);
}

const Registration<AddCall> kAddCall({
    .summary = "Calls a function that is safe to call, or any function from "
               "code that never runs.",
    .pass = {.name = "add-calls",
             .run = AddCalls,
             .chance = {0, 30},
             .recommends = {"inline-calls", "replace-irrelevant-uses"}},
});

}  // namespace

mlir::Operation* CallWithAnyArguments(FuzzerContext& context,
                                      mlir::Operation* point,
                                      mlir::FunctionOpInterface callee) {
  const Facts& facts = context.facts();
  const Surroundings around = Survey(context.module(), point);
  if (!around.in_control_flow) return nullptr;
  const bool dead = facts.IsDead(point);
  // Deep in a nest, a live call would add too much to the run time.
  if (!dead && (around.depth > 2 ||
                !MayBeCalledLive(context.module(), facts, point, callee)))
    return nullptr;
  protos::AddCall message;
  message.set_before(context.IdOf(point));
  message.set_callee(context.IdOf(callee.getOperation()));
  for (const mlir::Type type : callee.getArgumentTypes()) {
    mlir::Value argument = context.RandomValue(point, [&](mlir::Value value) {
      return value.getType() == type &&
             (dead || (facts.IsNotPoison(value) && !facts.IsIrrelevant(value)));
    });
    if (!argument && Vocabulary::At(point).HasConstants(type))
      argument = ObtainConstant(context, point,
                                RandomConstant(context.random(), type));
    if (!argument) return nullptr;
    message.add_arguments(context.IdOf(argument));
  }
  const Applied call = context.Apply(message);
  if (!call) return nullptr;
  if (dead) OfferToDeadUse(context, point, call.value);
  return point->getPrevNode();
}

}  // namespace morph
