#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/printing.h"
#include "source/transformations/support/printable.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

// Precondition: `before` is editable, in sequential standard code; `value` is
// available there, and printable.
// Effect: its scalars are printed before that op.
class InsertPrint : public TransformationOf<protos::InsertPrint> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    before_ = module.FindOp(message().before());
    if (!Survey(module, before_).sequential) return false;
    value_ = FindValueAt(module, message().value(), before_);
    return value_ && IsPrintable(value_.getType(), Printing::kSmallLoops) &&
           Vocabulary::At(before_).is_standard();
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(before_);
    PrintValue(editor, value_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  mlir::Value value_;
};

void InsertPrints(FuzzerContext& context) {
  Random& random = context.random();
  // A print keeps most passes away from the loop that it is in.
  const bool in_loops = random.Percent(25);
  const bool only_unused = random.Coin();
  mlir::Operation* op = RandomTarget(context, [&](mlir::Operation* candidate) {
    return candidate->getNumResults() && candidate->getNumOperands() &&
           (in_loops || IsAtTopOfAffineScope(candidate)) &&
           (!only_unused || candidate->use_empty()) &&
           !HasName(candidate,
                    {"memref.alloc", "memref.alloca", "tensor.empty"});
  });
  if (!op) return;
  protos::InsertPrint message;
  message.set_before(context.IdOf(op->getNextNode()));
  message.set_value(context.IdOf(mlir::Value(random.Pick(op->getResults()))));
  context.Apply(message);
}

const Registration<InsertPrint> kInsertPrint({
    .mode = Mode::kMutate,
    .summary = "Prints a scalar, or each element of a small buffer or tensor.",
    .pass = {.name = "insert-prints", .run = InsertPrints, .chance = {0, 30}},
});

}  // namespace
}  // namespace morph::edits
