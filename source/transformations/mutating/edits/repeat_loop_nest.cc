#include <cstdint>

#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/printing.h"
#include "source/transformations/support/printable.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

constexpr int kMostOpsToRepeat = 48;
constexpr int kFarthestRepeat = 3;

// Precondition: `nest` is a small loop or linalg op in sequential standard
// code; `before` is that op, or comes later in its block.
// Effect: a clone is put before `before`, and its printable results are
// printed.
class RepeatLoopNest : public TransformationOf<protos::RepeatLoopNest> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    nest_ = module.FindOp(message().nest());
    before_ = module.FindOp(message().before());
    return Survey(module, nest_).sequential && IsLoopNest(nest_) &&
           Vocabulary::At(nest_).is_standard() &&
           HasAtMostOps(nest_, kMostOpsToRepeat) && before_ &&
           before_->getBlock() == nest_->getBlock() &&
           !module.IsBefore(before_, nest_);
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(before_);
    mlir::IRMapping mapping;
    for (const mlir::Value result :
         editor.Clone(nest_, mapping)->getResults()) {
      const Editor::RolesFor roles(editor, editor.IdOf(result));
      if (IsPrintable(result.getType(), Printing::kSmallLoops))
        PrintValue(editor, result);
    }
  }

 private:
  mlir::Operation* nest_ = nullptr;
  mlir::Operation* before_ = nullptr;
};

void RepeatLoopNests(FuzzerContext& context) {
  mlir::Operation* nest = RandomTarget(context, IsLoopNest);
  if (!nest) return;
  mlir::Operation* before = nest;
  for (int64_t left = context.random().Between(0, kFarthestRepeat);
       left > 0 && before->getNextNode() &&
       !HasName(before, {"memref.dealloc"});
       --left) {
    before = before->getNextNode();
  }
  protos::RepeatLoopNest message;
  message.set_nest(context.IdOf(nest));
  message.set_before(context.IdOf(before));
  context.Apply(message);
}

const Registration<RepeatLoopNest> kRepeatLoopNest({
    .mode = Mode::kMutate,
    .summary = "Runs a loop nest or a linalg op a second time, on what the "
               "first left.",
    .pass = {.name = "repeat-loop-nests",
             .run = RepeatLoopNests,
             .chance = {0, 10},
             .recommends = {"change-subscripts", "redirect-accesses",
                            "change-loop-bounds"}},
});

}  // namespace
}  // namespace morph::edits
