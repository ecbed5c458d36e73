#include "mlir/Transforms/RegionUtils.h"
#include "protos/unknown_op.pb.h"
#include "source/engine/registry.h"
#include "source/engine/transformation.h"
#include "source/ir/crash_recovery.h"
#include "source/transformations/mutating/any_op/piece.h"
#include "source/transformations/mutating/unknown_op/examples.h"
#include "source/transformations/support/sites.h"

namespace morph::unknown_op {
namespace {

constexpr int kMostOpsInCopy = 40;
constexpr int kDeepestSlice = 5;

// MLIR's own lookup stops at an unknown op.
mlir::Operation* FindSymbol(mlir::ModuleOp module, mlir::StringAttr name) {
  for (mlir::Operation& op : *module.getBody()) {
    if (SymbolNameOf(&op) == name) return &op;
  }
  return nullptr;
}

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

// Copies an example into a piece. What it needs is a value at hand, or a copy
// too.
class Copier {
 public:
  Copier(FuzzerContext& context, mlir::Operation* before)
      : context_(context),
        examples_(context.State<Examples>()),
        at_hand_(examples_.ValuesBefore(before)),
        piece_(any_op::EmptyPiece(*before->getContext())),
        function_(any_op::FunctionOf(*piece_)) {
    message_.set_before(context.IdOf(before));
  }

  std::optional<protos::SpliceUnknownOps> MessageFor(
      mlir::Operation* example) && {
    if (!Copy(example, /*depth=*/0)) return std::nullopt;
    any_op::ReturnUnusedResults(function_);
    message_.set_module(any_op::SpellPiece(*piece_));
    return std::move(message_);
  }

 private:
  bool Copy(mlir::Operation* op, int depth) {
    if (!op || depth > kDeepestSlice || !examples_.IsMovable(op) ||
        !HasAtMostOps(op, kMostOpsInCopy))
      return false;
    llvm::SetVector<mlir::Value> needed(op->operand_begin(), op->operand_end());
    mlir::getUsedValuesDefinedAbove(op->getRegions(), needed);
    for (const mlir::Value value : needed) {
      const bool is_there = copies_.contains(value) ||
                            (context_.random().Percent(70) && Borrow(value)) ||
                            Copy(value.getDefiningOp(), depth + 1) ||
                            Borrow(value);
      if (!is_there) return false;
    }
    mlir::OpBuilder(&function_.front().back()).clone(*op, copies_);
    op->walk([&](mlir::Operation* inner) { CopySymbolsOf(inner); });
    return true;
  }

  bool Borrow(mlir::Value wanted) {
    std::vector<mlir::Value> fitting;
    llvm::copy_if(
        at_hand_, std::back_inserter(fitting),
        [&](mlir::Value value) { return value.getType() == wanted.getType(); });
    if (fitting.empty()) return false;
    message_.add_operands(context_.IdOf(context_.random().Pick(fitting)));
    copies_.map(wanted, function_.front().addArgument(wanted.getType(),
                                                      wanted.getLoc()));
    return true;
  }

  void CopySymbolsOf(mlir::Operation* op) {
    const auto copy = [&](mlir::SymbolRefAttr name) {
      mlir::Operation* symbol = FindSymbol(
          op->getParentOfType<mlir::ModuleOp>(), name.getRootReference());
      if (symbol && !FindSymbol(*piece_, name.getRootReference()) &&
          HasAtMostOps(symbol, kMostOpsInCopy))
        piece_->push_back(symbol->clone());
    };
    op->getRawDictionaryAttrs().walk(copy);
    if (mlir::Attribute properties = op->getPropertiesAsAttribute())
      properties.walk(copy);
  }

  FuzzerContext& context_;
  const Examples& examples_;
  std::vector<mlir::Value> at_hand_;
  OwnedModule piece_;
  mlir::func::FuncOp function_;
  mlir::IRMapping copies_;
  protos::SpliceUnknownOps message_;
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
  const std::optional<protos::SpliceUnknownOps> message =
      Copier(context, before).MessageFor(example);
  if (!message ||
      !context.ApplyGuess(example->getName().getStringRef() + " in " +
                              before->getParentOp()->getName().getStringRef(),
                          *message))
    return;
  if (example->getNumResults() > 0)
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
