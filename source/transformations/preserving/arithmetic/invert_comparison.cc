#include "source/transformations/preserving/arithmetic/scalar_ops.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Each comparison is next to its negation.
constexpr Scalar::Op kOppositeComparisons[] = {
    Scalar::EQ,   Scalar::NE,   Scalar::SLT,  Scalar::SGE,  Scalar::SGT,
    Scalar::SLE,  Scalar::ULT,  Scalar::UGE,  Scalar::UGT,  Scalar::ULE,
    Scalar::FOEQ, Scalar::FUNE, Scalar::FOGT, Scalar::FULE, Scalar::FOGE,
    Scalar::FULT, Scalar::FOLT, Scalar::FUGE, Scalar::FOLE, Scalar::FUGT,
    Scalar::FONE, Scalar::FUEQ, Scalar::FORD, Scalar::FUNO};

// Precondition: `op` is a rewritable comparison of scalars or vectors.
// Effect: the negation of the opposite comparison replaces it.
class InvertComparison : public TransformationOf<protos::InvertComparison> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    return IsComparison(ScalarOpOf(op_)) &&
           ScalarDialect::Of(op_).Handles(op_->getResult(0).getType());
  }

  void Apply(Editor& editor, Facts&) override {
    const size_t index = llvm::find(kOppositeComparisons, ScalarOpOf(op_)) -
                         std::begin(kOppositeComparisons);
    mlir::Operation* opposite = op_->clone();
    SetComparison(opposite, kOppositeComparisons[index ^ 1]);
    editor.Before(op_);
    const mlir::Value result = editor.Insert(opposite)->getResult(0);
    const ScalarDialect dialect = ScalarDialect::Of(op_);
    const mlir::Value yes =
        dialect.Constant(editor, UniformConstant(result.getType(), 1));
    editor.Replace(op_, dialect.Create(editor, Scalar::XOR, {result, yes}));
  }

 private:
  mlir::Operation* op_ = nullptr;
};

void InvertComparisons(FuzzerContext& context) {
  protos::InvertComparison message;
  message.set_op(
      context.IdOf(RandomScalarOp(context, {Scalar::EQ, Scalar::FOEQ})));
  context.Apply(message);
}

const Registration<InvertComparison> kInvertComparison({
    .summary = "Replaces a comparison with the negation of its opposite.",
    .pass = {.name = "invert-comparisons",
             .run = InvertComparisons,
             .chance = {0, 40}},
});

}  // namespace
}  // namespace morph
