#include "source/facts/derivation.h"
#include "source/transformations/preserving/arithmetic/formula.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

struct ScalarRewrite {
  Scalar::Op op;
  llvm::StringRef formula;
};

// Each is poison, or undefined, only where its op is.
constexpr ScalarRewrite kScalarRewrites[] = {
    {Scalar::ADD, "a 0 b SUB SUB"},
    {Scalar::ADD, "a b -1 XOR SUB 1 SUB"},
    {Scalar::ADD, "a b OR a b AND ADD"},
    {Scalar::ADD, "a b XOR a b AND 1 SHL ADD"},
    {Scalar::SUB, "a 0 b SUB ADD"},
    {Scalar::SUB, "0 b a SUB SUB"},
    {Scalar::SUB, "a b -1 MUL ADD"},
    {Scalar::SUB, "a b -1 XOR ADD 1 ADD"},
    {Scalar::MUL, "0 a SUB 0 b SUB MUL"},
    {Scalar::MUL, "a b 1 SUB MUL a ADD"},
    {Scalar::AND, "a -1 XOR b -1 XOR OR -1 XOR"},
    {Scalar::AND, "a b OR a b XOR SUB"},
    {Scalar::OR, "a -1 XOR b -1 XOR AND -1 XOR"},
    {Scalar::OR, "a b XOR a b AND XOR"},
    {Scalar::OR, "a b ADD a b AND SUB"},
    {Scalar::XOR, "a -1 XOR b -1 XOR XOR"},
    {Scalar::XOR, "a b OR a b AND SUB"},
    {Scalar::XOR, "a b -1 XOR AND a -1 XOR b AND OR"},
    {Scalar::SHL, "a 1 b SHL MUL"},
    {Scalar::SHRS, "a -1 XOR b SHRS -1 XOR"},
    {Scalar::SHRU, "a b SHRS -1 b SHRU AND"},
    {Scalar::DIVS, "a a b REMS SUB b DIVS"},
    {Scalar::DIVS, "a a b REMS SUB b CEILDIVS"},
    {Scalar::DIVS, "a a b REMS SUB b FLOORDIVS"},
    {Scalar::DIVU, "a a b REMU SUB b DIVU"},
    {Scalar::DIVU, "a a b REMU SUB b CEILDIVU"},
    {Scalar::CEILDIVS, "a b FLOORDIVS a b REMS 0 NE 1 0 SELECT ADD"},
    {Scalar::CEILDIVU, "a b DIVU a b REMU 0 NE 1 0 SELECT ADD"},
    {Scalar::FLOORDIVS, "a b CEILDIVS a b REMS 0 NE 1 0 SELECT SUB"},
    {Scalar::REMS, "a a b DIVS b MUL SUB"},
    {Scalar::REMU, "a a b DIVU b MUL SUB"},
    {Scalar::MINS, "a b SLT a b SELECT"},
    {Scalar::MINS, "a -1 XOR b -1 XOR MAXS -1 XOR"},
    {Scalar::MINU, "a b UGE b a SELECT"},
    {Scalar::MINU, "a b ADD a b MAXU SUB"},
    {Scalar::MAXS, "a b SLE b a SELECT"},
    {Scalar::MAXS, "a b ADD a b MINS SUB"},
    {Scalar::MAXU, "a b UGT a b SELECT"},
    {Scalar::MAXU, "a -1 XOR b -1 XOR MINU -1 XOR"},
    {Scalar::ABS, "a 0 a SUB MAXS"},
    {Scalar::EQ, "a b XOR 0 EQ"},
    {Scalar::EQ, "a b SUB 1 ULT"},
    {Scalar::EQ, "a b SLE a b SGE AND"},
    {Scalar::NE, "a b SUB 0 NE"},
    {Scalar::NE, "a b ULT a b UGT OR"},
    {Scalar::SLT, "a min XOR b min XOR ULT"},
    {Scalar::SLT, "a b MAXS a NE"},
    {Scalar::SLE, "a -1 XOR b -1 XOR SGE"},
    {Scalar::SLE, "a b MINS a EQ"},
    {Scalar::SGT, "a min ADD b min ADD UGT"},
    {Scalar::SGE, "a b SGT a b EQ OR"},
    {Scalar::ULT, "a min ADD b min ADD SLT"},
    {Scalar::ULE, "a b MAXU b EQ"},
    {Scalar::UGT, "a -1 XOR b -1 XOR ULT"},
    {Scalar::UGE, "a max XOR b max XOR SLE"},
    {Scalar::SELECT, "a -1 XOR c b SELECT"},
    {Scalar::SELECT, "a 0 EQ c b SELECT"},
    {Scalar::SELECT, "a a b c SELECT c SELECT"},
    {Scalar::FADD, "a b FNEG FSUB"},
    {Scalar::FSUB, "a b FNEG FADD"},
    {Scalar::FMUL, "a FNEG b FNEG FMUL"},
    {Scalar::FDIV, "a FNEG b FNEG FDIV"},
    {Scalar::FABS, "a 1 COPYSIGN"},
    {Scalar::CEIL, "a FNEG FLOOR FNEG"},
    {Scalar::FLOOR, "a FNEG CEIL FNEG"},
    {Scalar::TRUNC, "a FABS FLOOR a COPYSIGN"},
};

constexpr llvm::StringRef kOperandLetters = "abc";

// Precondition: `op` is rewritable, has no fast-math flag, and the formula is
// listed for it and fits its type.
// Effect: the formula replaces it, in its dialect.
class RewriteScalarOp : public TransformationOf<protos::RewriteScalarOp> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    const Scalar::Op kind = ScalarOpOf(op_);
    if (llvm::none_of(kScalarRewrites, [&](const ScalarRewrite& rewrite) {
          return rewrite.op == kind && rewrite.formula == message().formula();
        })) {
      return false;
    }
    const Formula formula(message().formula());
    const ScalarDialect dialect = ScalarDialect::Of(op_);
    for (auto [index, operand] : llvm::enumerate(op_->getOperands())) {
      if (!formula.MayRead(dialect, facts, kOperandLetters.substr(index, 1),
                           operand)) {
        return false;
      }
    }
    return formula.Fits(dialect, op_->getOperand(0).getType()) &&
           !(IsFloatArithmetic(kind) && HasPoisonFlags(op_));
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(op_);
    ReplaceByRefinement(
        editor, facts, op_,
        Formula(message().formula())
            .Create(editor, ScalarDialect::Of(op_), kOperandLetters,
                    llvm::to_vector(op_->getOperands())));
  }

 private:
  mlir::Operation* op_ = nullptr;
};

void RewriteScalarOps(FuzzerContext& context) {
  llvm::SmallVector<Scalar::Op, 8> kinds(8);
  for (Scalar::Op& kind : kinds)
    kind = context.random().Pick(kScalarRewrites).op;
  mlir::Operation* op = RandomScalarOp(context, kinds);
  const Scalar::Op kind = ScalarOpOf(op);
  auto rewrites = llvm::make_filter_range(
      kScalarRewrites, [&](const auto& rewrite) { return rewrite.op == kind; });
  if (rewrites.empty()) return;
  protos::RewriteScalarOp message;
  message.set_op(context.IdOf(op));
  message.set_formula(context.random().Pick(rewrites).formula.str());
  context.Apply(message);
}

const Registration<RewriteScalarOp> kRewriteScalarOp({
    .summary = "Replaces an arithmetic, bitwise or comparing op with an "
               "equivalent formula.",
    .pass = {.name = "rewrite-scalar-ops",
             .run = RewriteScalarOps,
             .recommends = {"add-poison-flags", "swap-commutable-operands"}},
});

}  // namespace
}  // namespace morph
