#include "protos/mutations.pb.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

bool IsShuffleable(const IndexedModule& module, mlir::Operation* op) {
  return op && !op->mightHaveTrait<mlir::OpTrait::IsTerminator>() &&
         (IsEditable(module, op) ||
          llvm::isa_and_present<mlir::ModuleOp>(op->getParentOp()));
}

// Whether one of the ops, or something in one, uses a result of `source`.
bool AnyUsesResultOf(llvm::ArrayRef<mlir::Operation*> ops,
                     mlir::Operation* source) {
  return llvm::any_of(source->getUsers(), [&](mlir::Operation* user) {
    return llvm::is_contained(ops,
                              source->getBlock()->findAncestorOpInBlock(*user));
  });
}

// Precondition: the ops are neighbours in one block, in another order than now.
// None is a terminator, and none uses a result of another.
// Effect: they stand in the given order.
class ShuffleOps : public TransformationOf<protos::ShuffleOps> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    for (const Id id : message().ops()) {
      ops_.push_back(module.FindOp(id));
      if (!IsShuffleable(module, ops_.back()) ||
          ops_.back()->getBlock() != ops_.front()->getBlock()) {
        return false;
      }
    }
    auto present = ops_;
    llvm::sort(present,
               [&](auto* a, auto* b) { return module.IsBefore(a, b); });
    if (present == ops_) return false;
    for (auto [op, next] : llvm::zip(present, llvm::drop_begin(present))) {
      if (op->getNextNode() != next) return false;
    }
    last_ = present.back();
    return llvm::none_of(
        ops_, [&](mlir::Operation* op) { return AnyUsesResultOf(ops_, op); });
  }

  void Apply(Editor& editor, Facts&) override {
    editor.After(last_);
    for (mlir::Operation* op : ops_) editor.MoveHere(op);
  }

 private:
  llvm::SmallVector<mlir::Operation*> ops_;
  mlir::Operation* last_ = nullptr;
};

void ShuffleRuns(FuzzerContext& context) {
  constexpr size_t kLongestRun = 6;
  llvm::SmallVector<mlir::Operation*> run;
  for (mlir::Operation* op = context.random().Pick(context.module().ops());
       run.size() < kLongestRun && IsShuffleable(context.module(), op) &&
       llvm::none_of(run, [&](auto* old) { return AnyUsesResultOf(op, old); });
       op = op->getNextNode()) {
    run.push_back(op);
  }
  context.random().Shuffle(run);
  protos::ShuffleOps message;
  for (mlir::Operation* op : run) message.add_ops(context.IdOf(op));
  context.Apply(message);
}

const Registration<ShuffleOps> kShuffleOps({
    .mode = Mode::kMutate,
    .summary =
        "Reorders neighbouring ops that do not use each other's results.",
    .pass = {.name = "shuffle-ops", .run = ShuffleRuns, .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
