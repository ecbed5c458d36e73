#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "protos/shaped.pb.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: `op` is a rewritable elementwise op of `arith` or `math`, whose
// operands and one result are tensors of one static shape.
// Effect: a `linalg.generic` that does it on scalars replaces it.
class ReplaceElementwiseWithGeneric
    : public TransformationOf<protos::ReplaceElementwiseWithGeneric> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    if (!op_ || !IsStandardElementwise(op_)) return false;
    type_ = llvm::dyn_cast<mlir::RankedTensorType>(op_->getResult(0).getType());
    return type_ && type_.hasStaticShape() && !type_.getEncoding() &&
           llvm::all_of(op_->getOperandTypes(), [&](mlir::Type operand) {
             const auto tensor =
                 llvm::dyn_cast<mlir::RankedTensorType>(operand);
             return tensor && !tensor.getEncoding() &&
                    tensor.getShape() == type_.getShape();
           });
  }

  void Apply(Editor& editor, Facts&) override {
    const llvm::SmallVector<mlir::AffineMap> maps(
        op_->getNumOperands() + 1,
        editor.builder().getMultiDimIdentityMap(type_.getRank()));
    const llvm::SmallVector<mlir::utils::IteratorType> loops(
        type_.getRank(), mlir::utils::IteratorType::parallel);
    editor.Before(op_);
    const mlir::Value init = EmptyTensor(editor, type_);
    auto generic = editor.Create<mlir::linalg::GenericOp>(
        mlir::TypeRange(init.getType()), op_->getOperands(), init, maps, loops,
        [&](mlir::OpBuilder& builder, mlir::Location location,
            mlir::ValueRange scalars) {
          mlir::Operation* scalar = builder.insert(
              CopyOnto(op_, scalars.drop_back(), type_.getElementType()));
          mlir::linalg::YieldOp::create(builder, location,
                                        scalar->getResults());
        });
    editor.Replace(op_, generic->getResults());
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::RankedTensorType type_;
};

void ReplaceElementwiseWithGenerics(FuzzerContext& context) {
  mlir::Operation* op = context.RandomOp([](mlir::Operation* op) {
    return op->getNumResults() == 1 &&
           llvm::isa<mlir::TensorType>(op->getResult(0).getType()) &&
           IsStandardElementwise(op);
  });
  if (!op && ShouldMakeSite(context)) {
    mlir::Operation* extract = WrapSomeOp(context, Container::kTensor);
    if (extract) op = extract->getOperand(0).getDefiningOp();
  }
  protos::ReplaceElementwiseWithGeneric message;
  message.set_op(context.IdOf(op));
  context.Apply(message);
}

const Registration<ReplaceElementwiseWithGeneric>
    kReplaceElementwiseWithGeneric({
        .summary = "Writes an elementwise op on tensors as a `linalg.generic`.",
        .pass = {.name = "replace-elementwise-with-generics",
                 .run = ReplaceElementwiseWithGenerics,
                 .recommends = {"permute-generic-loops", "swap-generic-inputs",
                                "make-shapes-dynamic"}},
    });

}  // namespace
}  // namespace morph
