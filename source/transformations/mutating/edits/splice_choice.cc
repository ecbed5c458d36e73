#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "protos/edits.pb.h"
#include "source/engine/fuzzer_context.h"
#include "source/ir/surroundings.h"
#include "source/transformations/mutating/edits/aim.h"
#include "source/transformations/mutating/edits/conversions.h"
#include "source/transformations/mutating/edits/op_groups.h"
#include "source/transformations/mutating/edits/operands.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

// Precondition: the use can be spliced, in standard code, and is of a scalar.
// `test` is an `i1`, or has the use's type and `predicate` suits that;
// `otherwise` has the use's type.
// Effect: the use takes its old value if the test holds, else `otherwise`.
class SpliceChoice : public TransformationOf<protos::SpliceChoice> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts&) override {
    use_ = FindSplicableUse(module, message().use());
    if (!use_) return false;
    mlir::Operation* point = use_->getOwner();
    const mlir::Type type = use_->get().getType();
    const bool compares = !message().predicate().empty();
    return Vocabulary::At(point).is_standard() && IsConvertible(type) &&
           (!compares ||
            llvm::is_contained(PredicatesFor(type), message().predicate())) &&
           test_.Find(
               module, message().test(),
               compares ? type : mlir::IntegerType::get(module.context(), 1),
               point) &&
           otherwise_.Find(module, message().otherwise(), type, point);
  }

  void Apply(Editor& editor, Facts&) override {
    editor.Before(use_->getOwner());
    const mlir::Value condition = Condition(editor);
    const mlir::Value old = use_->get();
    const mlir::Value otherwise = otherwise_.Get(editor);
    if (!message().branch()) {
      editor.SetOperand(*use_, editor.Create<mlir::arith::SelectOp>(
                                   condition, old, otherwise));
      return;
    }
    auto branch = editor.Create<mlir::scf::IfOp>(old.getType(), condition,
                                                 /*withElseRegion=*/true);
    editor.AtEnd(branch.thenBlock());
    editor.Create<mlir::scf::YieldOp>(old);
    editor.AtEnd(branch.elseBlock());
    editor.Create<mlir::scf::YieldOp>(otherwise);
    editor.SetOperand(*use_, branch.getResult(0));
  }

 private:
  mlir::Value Condition(Editor& editor) const {
    namespace arith = mlir::arith;
    const mlir::Value test = test_.Get(editor);
    const auto real = arith::symbolizeCmpFPredicate(message().predicate());
    if (real && test.getType().isFloat()) {
      return editor.Create<arith::CmpFOp>(*real, use_->get(), test);
    }
    if (const auto whole =
            arith::symbolizeCmpIPredicate(message().predicate())) {
      return editor.Create<arith::CmpIOp>(*whole, use_->get(), test);
    }
    return test;
  }

  mlir::OpOperand* use_ = nullptr;
  Operand test_;
  Operand otherwise_;
};

void SpliceChoices(FuzzerContext& context) {
  Random& random = context.random();
  mlir::OpOperand* use = RandomDataUse(context);
  if (!use) return;
  mlir::Operation* point = use->getOwner();
  const mlir::Type type = use->get().getType();
  protos::SpliceChoice message;
  *message.mutable_use() = NameUse(context.module(), *use);
  const mlir::Value condition = context.RandomValue(
      point,
      [](mlir::Value value) { return value.getType().isSignlessInteger(1); });
  if (condition && random.Percent(60)) {
    message.mutable_test()->set_value(context.IdOf(condition));
  } else {
    *message.mutable_test() = ChooseOperand(context, point, type);
    message.set_predicate(random.Pick(PredicatesFor(type)).str());
  }
  *message.mutable_otherwise() = ChooseOperand(context, point, type);
  const Surroundings around = Survey(context.module(), point);
  message.set_branch(around.in_control_flow && !around.in_alloca_scope &&
                     random.Coin());
  context.Apply(message);
}

const Registration<SpliceChoice> kSpliceChoice({
    .mode = Mode::kMutate,
    .summary = "Makes an operand a choice, by `select` or `scf.if`, between "
               "its old value and another.",
    .pass = {.name = "splice-choices",
             .run = SpliceChoices,
             .chance = {10, 40},
             .recommends = {"change-constants"}},
});

}  // namespace
}  // namespace morph::edits
