#include <functional>

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "protos/control_flow.pb.h"
#include "source/transformations/preserving/control_flow/edges.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `block` is editable and entered by plain branches alone, which
// take new arguments. `value` is from outside it, and available there; for an
// irrelevant argument, it is not poison. Effect: every edge passes the value
// for a new argument, which is its synonym or is irrelevant.
class AddBlockArgument : public TransformationOf<protos::AddBlockArgument> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    block_ = module.FindBlock(message().block());
    edges_ = IncomingEdges(module, block_);
    if (edges_.empty() ||
        !llvm::all_of(edges_, std::mem_fn(&Edge::TakesNewArguments)))
      return false;
    value_ = FindValueAt(module, message().value(), &block_->front());
    return value_ && value_.getParentBlock() != block_ &&
           (!message().irrelevant() || facts.IsNotPoison(value_));
  }

  void Apply(Editor& editor, Facts& facts) override {
    const mlir::Value argument =
        editor.AddArgument(block_, block_->getNumArguments(), value_.getType());
    for (const Edge& edge : edges_) edge.AppendArgument(editor, value_);
    if (message().irrelevant()) {
      facts.MarkIrrelevant(argument);
    } else {
      facts.Inherit(argument, value_);
    }
  }

 private:
  mlir::Block* block_ = nullptr;
  llvm::SmallVector<Edge> edges_;
  mlir::Value value_;
};

// One of the first uses in the block of a value from outside it.
mlir::OpOperand* RandomUseFromAbove(Random& random, mlir::Block* block) {
  llvm::SmallVector<mlir::OpOperand*> uses;
  int left = 8;
  for (mlir::Operation& op : *block) {
    if (left-- == 0) break;
    for (mlir::OpOperand& use : op.getOpOperands()) {
      if (use.get().getParentBlock() != block) uses.push_back(&use);
    }
  }
  return uses.empty() ? nullptr : random.Pick(uses);
}

void AddBlockArguments(FuzzerContext& context) {
  mlir::Operation* branch = context.RandomOpNamed(kPlainBranches);
  if (!branch) branch = ObtainBranch(context);
  if (!branch) return;
  mlir::Block* block = context.random().Pick(branch->getSuccessors());
  if (block->getNumArguments() > 8) return;
  mlir::OpOperand* use = context.random().Percent(70)
                             ? RandomUseFromAbove(context.random(), block)
                             : nullptr;
  const mlir::Value value =
      use ? use->get()
          : context.RandomValue(&block->front(), [&](mlir::Value nearby) {
              return nearby.getParentBlock() != block;
            });
  if (!value || !llvm::isa<mlir::IntegerType, mlir::IndexType, mlir::FloatType,
                           mlir::VectorType, mlir::MemRefType,
                           mlir::LLVM::LLVMPointerType>(value.getType())) {
    return;
  }
  protos::AddBlockArgument message;
  message.set_block(context.IdOf(block));
  message.set_value(context.IdOf(value));
  message.set_irrelevant(!use && context.facts().IsNotPoison(value));
  // The use may be a branch's, whose operands move when it gets one more.
  const protos::Use named =
      use ? NameUse(context.module(), *use) : protos::Use();
  const Applied argument = context.Apply(message);
  use = FindUse(context.module(), named);
  if (use) OfferSynonym(context, *use, argument.value);
}

const Registration<AddBlockArgument> kAddBlockArgument({
    .summary = "Gives a block an argument that is a synonym of an older value, "
               "or is irrelevant.",
    .pass = {.name = "add-block-arguments",
             .run = AddBlockArguments,
             .recommends = {"propagate-ops-to-predecessors",
                            "add-unreachable-blocks", "add-dead-edges"}},
});

}  // namespace
}  // namespace morph
