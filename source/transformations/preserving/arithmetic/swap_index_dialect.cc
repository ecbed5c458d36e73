#include "source/transformations/preserving/arithmetic/scalar_ops.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr llvm::StringRef kIndexCasts[] = {"arith.index_cast", "index.casts",
                                           "arith.index_castui", "index.castu"};

Scalar::Op ScalarOpOrIndexCastOf(mlir::Operation* op) {
  if (!HasName(op, kIndexCasts)) return ScalarOpOf(op);
  return HasName(op, llvm::ArrayRef(kIndexCasts).take_front(2)) ? Scalar::CASTS
                                                                : Scalar::CASTU;
}

// Precondition: `op` is a rewritable op of `arith` or `index` in standard code,
// and the other of the two dialects has the same op for its types.
// Effect: that op replaces it.
class SwapIndexDialect : public TransformationOf<protos::SwapIndexDialect> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    kind_ = ScalarOpOrIndexCastOf(op_);
    if (kind_ == Scalar::OP_UNSPECIFIED) return false;
    const ScalarDialect own = ScalarDialect::Of(op_);
    other_ = ScalarDialect::At(op_, /*prefer_index=*/!own.is_index());
    if (!other_ || other_->is_llvm() || own.is_llvm()) return false;
    const llvm::StringRef name = other_->NameOf(
        kind_, op_->getOperand(0).getType(), op_->getResult(0).getType());
    return !name.empty() && name != op_->getName().getStringRef();
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(op_);
    ReplaceByRefinement(editor, facts, op_,
                        other_->Create(editor, kind_, op_->getOperands(),
                                       op_->getResult(0).getType()));
  }

 private:
  mlir::Operation* op_ = nullptr;
  Scalar::Op kind_ = Scalar::OP_UNSPECIFIED;
  std::optional<ScalarDialect> other_;
};

void SwapIndexDialects(FuzzerContext& context) {
  mlir::Operation* op = context.random().Percent(25)
                            ? context.RandomOpNamed(kIndexCasts)
                            : context.RandomOp([](mlir::Operation* op) {
                                return op->getNumOperands() == 2 &&
                                       op->getOperand(0).getType().isIndex() &&
                                       ScalarOpOf(op) != Scalar::OP_UNSPECIFIED;
                              });
  protos::SwapIndexDialect message;
  message.set_op(context.IdOf(op));
  context.Apply(message);
}

const Registration<SwapIndexDialect> kSwapIndexDialect({
    .summary = "Moves an op on indices from `arith` to the `index` dialect, or "
               "back.",
    .pass = {.name = "swap-index-dialects", .run = SwapIndexDialects},
});

}  // namespace
}  // namespace morph
