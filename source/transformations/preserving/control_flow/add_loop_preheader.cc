#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "protos/control_flow.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr llvm::StringRef kRetargetableBranches[] = {
    "cf.br",        "cf.cond_br",  "cf.switch",    "llvm.br",
    "llvm.cond_br", "llvm.switch", "spirv.Branch", "spirv.BranchConditional"};

// Precondition: `header` is the target of a back edge, and is entered from
// outside its loop by plain branches, but not by one unconditional branch
// alone. Effect: those edges lead to a new block, which branches to the header.
class AddLoopPreheader : public TransformationOf<protos::AddLoopPreheader> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    header_ = module.FindBlock(message().header());
    if (!header_ || header_->empty() ||
        !IsEditable(module, &header_->front())) {
      return false;
    }
    bool has_back_edge = false;
    for (mlir::BlockOperand& edge : header_->getUses()) {
      mlir::Block* source = edge.getOwner()->getBlock();
      if (!HasName(edge.getOwner(), kRetargetableBranches)) return false;
      if (source == header_ || module.ProperlyDominates(header_, source)) {
        has_back_edge = true;
      } else {
        entries_.push_back(&edge);
      }
    }
    return has_back_edge && !entries_.empty() &&
           Vocabulary::At(&header_->front()).HasBranches() &&
           (entries_.size() > 1 ||
            !HasName(entries_.front()->getOwner(), kUnconditionalBranches));
  }

  void Apply(Editor& editor, Facts& facts) override {
    mlir::Block* preheader = editor.CreateBlock(
        *header_->getParent(), header_->getArgumentTypes(), header_);
    Vocabulary::At(&header_->front())
        .Branch(editor, header_, preheader->getArguments());
    for (mlir::BlockOperand* edge : entries_) {
      editor.Modify(edge->getOwner(), [&] { edge->set(preheader); });
    }
    for (auto [outer, inner] :
         llvm::zip_equal(preheader->getArguments(), header_->getArguments())) {
      editor.NameAfter(outer, inner);
      if (facts.IsIrrelevant(inner)) facts.MarkIrrelevant(outer);
    }
    if (facts.IsDead(header_)) facts.MarkDead(preheader);
  }

 private:
  mlir::Block* header_ = nullptr;
  llvm::SmallVector<mlir::BlockOperand*> entries_;
};

void AddLoopPreheaders(FuzzerContext& context) {
  mlir::Operation* branch = context.RandomOpNamed(kRetargetableBranches);
  if (!MayAddBlocks(context, branch)) return;
  protos::AddLoopPreheader message;
  message.set_header(
      context.IdOf(context.random().Pick(branch->getSuccessors())));
  context.Apply(message);
}

const Registration<AddLoopPreheader> kAddLoopPreheader({
    .summary = "Gives a loop of blocks one entry edge.",
    .pass = {.name = "add-loop-preheaders",
             .run = AddLoopPreheaders,
             .recommends = {"wrap-blocks-in-selections"}},
});

}  // namespace
}  // namespace morph
