#include "protos/unknown_op.pb.h"
#include "source/engine/registry.h"
#include "source/engine/transformation.h"
#include "source/ir/crash_recovery.h"
#include "source/transformations/mutating/any_op/piece.h"
#include "source/transformations/mutating/unknown_op/examples.h"
#include "source/transformations/mutating/unknown_op/pieces.h"
#include "source/transformations/support/sites.h"

namespace morph::unknown_op {
namespace {

// Precondition: `before` is editable; the piece parses; the operands have its
// arguments' types and are available, if no unknown op is isolated. Effect: the
// symbols that the module lacks are added, and the ops of @piece are put before
// `before`.
class SpliceUnknownOps : public TransformationOf<protos::SpliceUnknownOps> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    before_ = FindEditableOp(module, message().before());
    Survives([&] { piece_ = module.spelling().ParseOps(message().module()); });
    if (!before_ || !piece_) return false;
    function_ = any_op::FunctionOf(piece_);
    if (!function_ || !function_.getBody().hasOneBlock() ||
        !llvm::isa<mlir::func::ReturnOp>(function_.front().back()) ||
        function_.getNumArguments() != message().operands_size())
      return false;
    for (const auto [id, argument] :
         llvm::zip(message().operands(), function_.getArguments())) {
      const mlir::Value value = module.FindValue(id);
      if (!MayBeAvailable(module, value, before_) ||
          value.getType() != argument.getType())
        return false;
      copies_.map(argument, value);
    }
    return true;
  }

  void Apply(Editor& editor, Facts&) override {
    for (mlir::Operation& op : *piece_.getBody()) {
      if (&op == function_ || !SymbolNameOf(&op) ||
          FindSymbol(editor.root(), SymbolNameOf(&op)))
        continue;
      editor.AtEnd(editor.root().getBody());
      editor.Insert(op.clone());
    }
    editor.Before(before_);
    for (mlir::Operation& op : function_.front().without_terminator())
      editor.Insert(op.clone(copies_));
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::ModuleOp piece_;
  mlir::func::FuncOp function_;
  mlir::IRMapping copies_;
};

// Has an unknown op that follows take the value.
void PutToUse(FuzzerContext& context, mlir::Value value, mlir::Operation* op) {
  constexpr int kOpsAhead = 16;
  std::vector<mlir::OpOperand*> uses;
  for (int left = kOpsAhead; op && left > 0; --left, op = op->getNextNode()) {
    for (mlir::OpOperand& use : op->getOpOperands()) {
      if (!op->isRegistered() && use.get().getType() == value.getType())
        uses.push_back(&use);
    }
  }
  if (uses.empty()) return;
  protos::RewireUnknownOp message;
  *message.mutable_use() =
      NameUse(context.module(), *context.random().Pick(uses));
  message.set_replacement(context.IdOf(value));
  context.Apply(message);
}

void SpliceExamples(FuzzerContext& context) {
  if (!context.module().context()->allowsUnregisteredDialects()) return;
  mlir::Operation* example = context.State<Examples>().Draw(context.random());
  mlir::Operation* before = context.RandomOp();
  if (!example || !before) return;
  const Examples& examples = context.State<Examples>();
  const std::vector<mlir::Value> at_hand = examples.ValuesBefore(before);
  protos::SpliceUnknownOps message;
  const OwnedModule piece =
      CutPiece(examples, example, context.random(), [&](mlir::Type type) {
        std::vector<mlir::Value> fitting;
        llvm::copy_if(
            at_hand, std::back_inserter(fitting),
            [&](mlir::Value value) { return value.getType() == type; });
        if (!fitting.empty())
          message.add_operands(context.IdOf(context.random().Pick(fitting)));
        return !fitting.empty();
      });
  if (!piece) return;
  message.set_before(context.IdOf(before));
  message.set_module(any_op::SpellPiece(*piece));
  if (!context.ApplyGuess(example->getName().getStringRef() + " in " +
                              before->getParentOp()->getName().getStringRef(),
                          message))
    return;
  if (example->getNumResults() > 0 && !SymbolNameOf(example))
    PutToUse(context, before->getPrevNode()->getResult(0), before);
}

const Registration<SpliceUnknownOps> kSpliceUnknownOps({
    .mode = Mode::kMutate,
    .summary = "Adds a copy of an unknown op of a seed, with some of the ops "
               "that feed it.",
    .pass = {.name = "splice-unknown-ops",
             .run = SpliceExamples,
             .recommends = {"rewire-unknown-ops"}},
});

}  // namespace
}  // namespace morph::unknown_op
