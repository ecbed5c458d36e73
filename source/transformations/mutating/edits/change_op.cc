#include <optional>

#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/facts/derivation.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/boundary_values.h"
#include "source/transformations/mutating/edits/intervals.h"
#include "source/transformations/mutating/edits/named_linalg.h"
#include "source/transformations/mutating/edits/op_groups.h"
#include "source/transformations/support/sites.h"

namespace morph::edits {
namespace {

// Precondition: `op` is editable, and `name` is another of its peers. No affine
// op relies on how its result is defined.
// Effect: an op of that name, without flags, replaces it.
class ChangeOp : public TransformationOf<protos::ChangeOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    op_ = FindEditableOp(module, message().op());
    return op_ && op_->getName().getStringRef() != message().name() &&
           llvm::is_contained(PeersOf(op_), message().name()) &&
           (IsAtTopOfAffineScope(op_) || !AnyFeedsAffineOp(op_->getResults()));
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(op_);
    mlir::Operation* heir =
        op_->getNumRegions()
            ? editor.Insert(BuildNamedLinalgOp(message().name(), op_))
            : editor.Create(message().name(), op_->getOperands(),
                            op_->getResultTypes());
    editor.Replace(op_, heir->getResults(), heir);
  }

 private:
  mlir::Operation* op_ = nullptr;
};

void ChangeOps(FuzzerContext& context) {
  mlir::Operation* op = RandomTarget(context, [&](mlir::Operation* candidate) {
    return !PeersOf(candidate).empty();
  });
  if (!op) return;
  if (op->hasOneUse() &&
      PurposeOf(context.module(), *op->use_begin()) >= Purpose::kExtent) {
    return;
  }
  llvm::StringRef name = context.random().Pick(PeersOf(op));
  // A pass is often for one dialect.
  if (!name.starts_with(op->getName().getDialectNamespace())) {
    name = context.random().Pick(PeersOf(op));
  }
  if (IsShift(name)) {
    const std::optional<Interval> amount =
        Intervals(context.module()).Of(op->getOperand(1));
    if (!amount ||
        !amount->IsWithin({0, IntegerWidth(op->getOperand(1).getType()) - 1})) {
      return;
    }
  }
  protos::ChangeOp message;
  message.set_op(context.IdOf(op));
  message.set_name(name.str());
  if (context.Apply(message)) {
    PushToEdge(context, context.module().FindOp(message.op()));
  }
}

const Registration<ChangeOp> kChangeOp({
    .mode = Mode::kMutate,
    .summary = "Replaces an arithmetic op, a cast or a named linalg op by "
               "another of the same signature.",
    .pass = {.name = "change-ops",
             .run = ChangeOps,
             .chance = {15, 55},
             .recommends = {"splice-ops", "replace-uses-with-constants"}},
});

}  // namespace
}  // namespace morph::edits
