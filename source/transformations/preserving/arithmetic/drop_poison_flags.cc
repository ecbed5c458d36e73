#include "source/transformations/preserving/arithmetic/poison_flags.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `op` is editable, and has an overflow, exactness or sign flag.
// Effect: it has none. If it could be poison, its facts are forgotten.
class DropPoisonFlags : public TransformationOf<protos::DropPoisonFlags> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    for (const PoisonFlag flag : kPoisonFlags) {
      if (ReadFlag(op_, flag) == true) flags_.push_back(flag);
    }
    return !flags_.empty();
  }

  void Apply(Editor& editor, Facts& facts) override {
    if (!facts.IsNotPoison(op_->getResult(0))) facts.Forget(op_->getResult(0));
    editor.Modify(op_, [&] {
      for (const PoisonFlag flag : flags_) WriteFlag(op_, flag, false);
    });
  }

 private:
  mlir::Operation* op_ = nullptr;
  llvm::SmallVector<PoisonFlag, 2> flags_;
};

void DropSomePoisonFlags(FuzzerContext& context) {
  protos::DropPoisonFlags message;
  message.set_op(context.IdOf(
      context.RandomOpNamed(OpsWithFlag(context.random().Pick(kPoisonFlags)))));
  context.Apply(message);
}

const Registration<DropPoisonFlags> kDropPoisonFlags({
    .summary = "Removes an op's overflow, exactness and sign flags.",
    .pass = {.name = "drop-poison-flags",
             .run = DropSomePoisonFlags,
             .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
