#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "protos/shaped.pb.h"
#include "source/facts/derivation.h"
#include "source/transformations/preserving/shaped/lanes.h"
#include "source/transformations/preserving/shaped/shaped_sites.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {
namespace {

constexpr int64_t kLongestExpandedReduction = 16;

// Empty where the scalar op could choose another zero or NaN.
llvm::StringRef CombinerOf(mlir::vector::CombiningKind kind, bool on_floats) {
  using Kind = mlir::vector::CombiningKind;
  switch (kind) {
    case Kind::ADD:
      return on_floats ? "arith.addf" : "arith.addi";
    case Kind::MUL:
      return on_floats ? "arith.mulf" : "arith.muli";
    case Kind::AND:
      return "arith.andi";
    case Kind::OR:
      return "arith.ori";
    case Kind::XOR:
      return "arith.xori";
    case Kind::MINSI:
      return "arith.minsi";
    case Kind::MINUI:
      return "arith.minui";
    case Kind::MAXSI:
      return "arith.maxsi";
    case Kind::MAXUI:
      return "arith.maxui";
    default:
      return "";
  }
}

// Precondition: `op` is a rewritable `vector.reduction` of at most 16 lanes in
// standard code. They are integers, or it is an ordered float sum or product:
// one with an accumulator and without fast-math flags.
// Effect: a chain of scalar ops from the accumulator to the last lane replaces
// it.
class ExpandVectorReduction
    : public TransformationOf<protos::ExpandVectorReduction> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp<mlir::vector::ReductionOp>(module, facts,
                                                      message().op());
    if (!op_ || !Vocabulary::At(op_).is_standard()) return false;
    const mlir::ShapedType type = AsSmallShape(op_.getSourceVectorType());
    const bool on_floats = op_.getType().isFloat();
    combiner_ = CombinerOf(op_.getKind(), on_floats);
    return type && type.getNumElements() <= kLongestExpandedReduction &&
           !combiner_.empty() &&
           (!on_floats || (op_.getAcc() && !HasPoisonFlags(op_)));
  }

  void Apply(Editor& editor, Facts&) override {
    LaneBuilder lanes(editor, op_);
    mlir::Value total = op_.getAcc();
    for (const int64_t lane :
         llvm::seq(op_.getSourceVectorType().getNumElements())) {
      const mlir::Value term = lanes.Extract(op_.getVector(), lane);
      total = total ? editor.Create(combiner_, {total, term}, term.getType())
                          ->getResult(0)
                    : term;
    }
    editor.Replace(op_, total);
  }

 private:
  mlir::vector::ReductionOp op_;
  llvm::StringRef combiner_;
};

void ExpandVectorReductions(FuzzerContext& context) {
  protos::ExpandVectorReduction message;
  message.set_op(context.IdOf(
      ObtainOpNamed(context, {"vector.reduction"},
                    protos::RouteThroughContraction::VECTOR_REDUCTION)));
  context.Apply(message);
}

const Registration<ExpandVectorReduction> kExpandVectorReduction({
    .summary = "Writes an integer or ordered `vector.reduction` as scalar ops.",
    .pass = {.name = "expand-vector-reductions",
             .run = ExpandVectorReductions,
             .chance = {0, 30}},
});

}  // namespace
}  // namespace morph
