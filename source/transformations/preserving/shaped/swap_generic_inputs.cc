#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `op` is a rewritable `linalg.generic`, and `first` and `second`
// are two of its inputs.
// Effect: they change places, with their maps and their payload arguments.
class SwapGenericInputs : public TransformationOf<protos::SwapGenericInputs> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp<mlir::linalg::GenericOp>(module, facts,
                                                    message().op());
    return op_ && message().first() != message().second() &&
           std::max(message().first(), message().second()) <
               op_.getNumDpsInputs();
  }

  void Apply(Editor& editor, Facts&) override {
    const unsigned first = message().first();
    const unsigned second = message().second();
    auto operands = llvm::to_vector(op_->getOperands());
    auto maps = op_.getIndexingMapsArray();
    std::swap(operands[first], operands[second]);
    std::swap(maps[first], maps[second]);
    editor.Modify(op_, [&] {
      op_->setOperands(operands);
      op_.setIndexingMapsAttr(editor.builder().getAffineMapArrayAttr(maps));
    });

    const mlir::Value one = op_.getBlock()->getArgument(first);
    const mlir::Value other = op_.getBlock()->getArgument(second);
    const auto uses_of_one = SortedUses(editor, one);
    const mlir::Type type_of_one = one.getType();
    editor.SetType(one, other.getType());
    editor.SetType(other, type_of_one);
    editor.ReplaceUses(other, one);
    for (mlir::OpOperand* use : uses_of_one) editor.SetOperand(*use, other);
    editor.SwapIds(one, other);
  }

 private:
  mlir::linalg::GenericOp op_;
};

void SwapSomeGenericInputs(FuzzerContext& context) {
  auto op = llvm::cast_or_null<mlir::linalg::GenericOp>(
      ObtainOpNamed(context, {"linalg.generic"},
                    protos::RouteThroughContraction::LINALG_GENERIC));
  if (!op || op.getNumDpsInputs() < 2) return;
  const auto order = RandomPermutation(context.random(), op.getNumDpsInputs());
  protos::SwapGenericInputs message;
  message.set_op(context.IdOf(op.getOperation()));
  message.set_first(order[0]);
  message.set_second(order[1]);
  context.Apply(message);
}

const Registration<SwapGenericInputs> kSwapGenericInputs({
    .summary = "Swaps two inputs of a `linalg.generic`.",
    .pass = {.name = "swap-generic-inputs",
             .run = SwapSomeGenericInputs,
             .chance = {0, 30}},
});

}  // namespace
}  // namespace morph
