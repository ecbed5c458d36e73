#include "source/transformations/preserving/functions/outline_ops.h"

#include <cstdint>
#include <string>

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/functions.pb.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/transformations/preserving/control_flow/dead_code.h"
#include "source/transformations/preserving/control_flow/pure_ops.h"
#include "source/transformations/preserving/functions/call_graph.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int kLargestOutlinedOp = 40;

bool MayBeOutlined(mlir::Operation* op) {
  return !NeedsItsParent(op) && MayChangeFunction(op) && !AllocatesOnStack(op);
}

bool IsPassable(mlir::Type type, bool is_llvm) {
  return is_llvm
             ? mlir::LLVM::isCompatibleType(type) &&
                   !llvm::isa<mlir::LLVM::LLVMTokenType>(type)
             : llvm::isa<mlir::IntegerType, mlir::IndexType, mlir::FloatType,
                         mlir::ComplexType, mlir::ShapedType>(type);
}

// The results of neighbouring ops that are used after the last of them.
llvm::SmallVector<mlir::Value> OutputsOf(const IndexedModule& module,
                                         llvm::ArrayRef<mlir::Operation*> ops) {
  llvm::SmallVector<mlir::Value> outputs;
  const auto is_later = [&](mlir::Operation* user) {
    user = ops.back()->getBlock()->findAncestorOpInBlock(*user);
    return !user || module.IsBefore(ops.back(), user);
  };
  for (mlir::Operation* op : ops) {
    for (const mlir::Value result : op->getResults()) {
      if (llvm::any_of(result.getUsers(), is_later)) outputs.push_back(result);
    }
  }
  return outputs;
}

// Precondition: `first` to `last` are neighbours in sequential code of a
// `func.func` or `llvm.func`, and none needs its parent or its stack frame. No
// affine op relies on where their outputs are defined; `llvm` allows one.
// Effect: they are the body of a new private function, which is called instead.
class OutlineOps : public TransformationOf<protos::OutlineOps> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    mlir::Operation* first = module.FindOp(message().first());
    mlir::Operation* last = module.FindOp(message().last());
    const Surroundings around = Survey(module, first);
    home_ = around.function;
    if (!around.sequential || !HasName(home_, kFunctionNames) ||
        !llvm::isa<mlir::ModuleOp>(home_->getParentOp()) || !last ||
        last->getBlock() != first->getBlock() || module.IsBefore(last, first)) {
      return false;
    }
    for (auto* op = first; op != last->getNextNode(); op = op->getNextNode()) {
      if (!MayBeOutlined(op)) return false;
      ops_.push_back(op);
    }
    for (const mlir::Value input : InputsOf(ops_))
      (IsCopied(input) ? constants_ : inputs_).push_back(input);
    outputs_ = OutputsOf(module, ops_);
    name_ = FreshSymbolName(module, home_, "outlined");
    const auto is_passable = [&](mlir::Value value) {
      return IsPassable(value.getType(), is_llvm());
    };
    return !name_.empty() && llvm::all_of(inputs_, is_passable) &&
           llvm::all_of(outputs_, is_passable) &&
           (!is_llvm() || outputs_.size() <= 1) &&
           ((IsAtTopOfAffineScope(first) && outputs_.size() <= 1) ||
            !AnyFeedsAffineOp(outputs_));
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(home_);
    mlir::FunctionOpInterface function = CreateFunction(editor);
    editor.Before(ops_.front());
    mlir::Operation* call = CreateCall(editor, function, inputs_);
    mlir::Block* body = editor.CreateBlock(
        function.getFunctionBody(), mlir::ValueRange(inputs_).getTypes());
    if (facts.IsDead(call)) facts.MarkDead(body);

    mlir::IRMapping inside;
    for (const mlir::Value constant : constants_)
      editor.Clone(constant.getDefiningOp(), inside);
    facts.CopyToClones(inside);
    for (auto [input, parameter] :
         llvm::zip_equal(inputs_, body->getArguments())) {
      editor.NameAfter(parameter, input);
      facts.Inherit(parameter, input);
      inside.map(input, parameter);
    }
    for (mlir::Operation* op : ops_) {
      editor.MoveHere(op);
      op->walk([&](mlir::Operation* user) {
        for (mlir::OpOperand& use : user->getOpOperands()) {
          if (inside.contains(use.get()))
            editor.SetOperand(use, inside.lookup(use.get()));
        }
      });
    }
    for (auto [output, result] :
         llvm::zip_equal(outputs_, call->getResults())) {
      editor.NameAfter(result, output);
      editor.ReplaceUses(output, result, [&](mlir::OpOperand& use) {
        return !function->isAncestor(use.getOwner());
      });
      facts.Inherit(result, output);
    }
    editor.Create(is_llvm() ? "llvm.return" : "func.return", outputs_, {});
  }

 private:
  bool is_llvm() const { return llvm::isa<mlir::LLVM::LLVMFuncOp>(home_); }

  bool IsCopied(mlir::Value input) const {
    mlir::Operation* op = input.getDefiningOp();
    // Lowerings need to see the constants that are not plain numbers.
    return op && op->hasTrait<mlir::OpTrait::ConstantLike>() &&
           op->getNumResults() == 1 &&
           (!message().pass_constants() ||
            !input.getType().isIntOrIndexOrFloat());
  }

  mlir::FunctionOpInterface CreateFunction(Editor& editor) const {
    const auto parameters =
        llvm::to_vector(mlir::ValueRange(inputs_).getTypes());
    if (is_llvm()) {
      const mlir::Type result =
          outputs_.empty() ? mlir::LLVM::LLVMVoidType::get(editor.context())
                           : outputs_.front().getType();
      return editor.Create<mlir::LLVM::LLVMFuncOp>(
          name_, mlir::LLVM::LLVMFunctionType::get(result, parameters),
          mlir::LLVM::Linkage::Internal);
    }
    auto function = editor.Create<mlir::func::FuncOp>(
        name_, editor.builder().getFunctionType(
                   parameters, mlir::ValueRange(outputs_).getTypes()));
    function.setPrivate();
    return function;
  }

  mlir::Operation* home_ = nullptr;
  llvm::SmallVector<mlir::Operation*> ops_;
  llvm::SmallVector<mlir::Value> inputs_;
  llvm::SmallVector<mlir::Value> constants_;
  llvm::SmallVector<mlir::Value> outputs_;
  std::string name_;
};

const Registration<OutlineOps> kOutlineOps({
    .summary = "Moves a run of ops into a new function.",
    .pass = {.name = "outline-ops",
             .run = [](FuzzerContext& context) { OutlineSomeOps(context); },
             .chance = {0, 30},
             .recommends = {"replace-constants-with-parameters",
                            "add-parameters", "add-results",
                            "swap-parameters"}},
});

}  // namespace

mlir::Operation* OutlineSomeOps(FuzzerContext& context) {
  if (!MayAddFunction(context)) return nullptr;
  const auto fits = [](mlir::Operation* op) {
    return op && HasAtMostOps(op, kLargestOutlinedOp) && MayBeOutlined(op);
  };
  llvm::SmallVector<mlir::Operation*> ops = {
      context.RandomOp([&](mlir::Operation* op) {
        return op->getNumOperands() + op->getNumRegions() > 0 && fits(op);
      })};
  if (!ops.front()) return nullptr;
  for (uint64_t more = context.random().Below(6);
       more > 0 && fits(ops.back()->getNextNode()); --more) {
    ops.push_back(ops.back()->getNextNode());
  }
  if (!WelcomesTypes(context, mlir::ValueRange(InputsOf(ops)).getTypes()) ||
      !WelcomesTypes(
          context,
          mlir::ValueRange(OutputsOf(context.module(), ops)).getTypes())) {
    return nullptr;
  }
  protos::OutlineOps message;
  message.set_first(context.IdOf(ops.front()));
  message.set_last(context.IdOf(ops.back()));
  message.set_pass_constants(context.random().Percent(40));
  return context.Apply(message) ? ops.front()->getParentOp() : nullptr;
}

}  // namespace morph
