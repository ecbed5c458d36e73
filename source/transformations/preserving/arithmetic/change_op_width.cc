#include "mlir/IR/TypeUtilities.h"
#include "source/facts/derivation.h"
#include "source/transformations/preserving/arithmetic/widths.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// The low bits of their results depend only on those of their operands.
constexpr Scalar::Op kModularOps[] = {Scalar::ADD, Scalar::SUB, Scalar::MUL,
                                      Scalar::AND, Scalar::OR,  Scalar::XOR};
constexpr Scalar::Op kSignedOps[] = {
    Scalar::DIVS, Scalar::CEILDIVS, Scalar::FLOORDIVS, Scalar::REMS,
    Scalar::MINS, Scalar::MAXS,     Scalar::SHRS,      Scalar::SLT,
    Scalar::SLE,  Scalar::SGT,      Scalar::SGE};
constexpr Scalar::Op kUnsignedOps[] = {
    Scalar::DIVU, Scalar::CEILDIVU, Scalar::REMU, Scalar::MINU, Scalar::MAXU,
    Scalar::SHRU, Scalar::ULT,      Scalar::ULE,  Scalar::UGT,  Scalar::UGE};

// The narrowest width at which the integer op gives the same result; nothing if
// it cannot change its width with this extension.
std::optional<unsigned> LeastWidthOf(const Facts& facts, mlir::Operation* op,
                                     bool is_signed) {
  const Scalar::Op kind = ScalarOpOf(op);
  if (llvm::is_contained(kModularOps, kind)) {
    return BitsNeeded(facts.RangeOf(op->getResult(0)), is_signed);
  }
  const unsigned width = IntegerWidth(op->getOperand(0).getType());
  if (kind == Scalar::SHL) return width;
  const bool suits = is_signed ? llvm::is_contained(kSignedOps, kind)
                               : llvm::is_contained(kUnsignedOps, kind);
  if (!suits && kind != Scalar::EQ && kind != Scalar::NE) return std::nullopt;
  if (IsShift(kind)) return width;
  // One more bit keeps the smallest dividend from being divided by -1.
  const unsigned spare = is_signed && IsDivisionOrRemainder(kind) ? 1 : 0;
  return std::min(
      width,
      std::max(BitsNeeded(facts.RangeOf(op->getOperand(0)), is_signed) + spare,
               BitsNeeded(facts.RangeOf(op->getOperand(1)), is_signed)));
}

// Rounding these to f64 and then to f32 is the same as rounding once.
bool WidensExactly(mlir::Operation* op, mlir::Type to) {
  const Scalar::Op kind = ScalarOpOf(op);
  return ((kind >= Scalar::FADD && kind <= Scalar::FDIV) ||
          IsFloatComparison(kind)) &&
         mlir::getElementTypeOrSelf(to).isF64() && !HasPoisonFlags(op);
}

// Precondition: `op` is a rewritable binary op or comparison. For integers, the
// extension suits its sign, and the new type is no narrower than its own or
// than the ranges need. For floats, the op is a basic one of f32, done in f64.
// Effect: it is done in the new type, between casts.
class ChangeOpWidth : public TransformationOf<protos::ChangeOpWidth> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    op_ = FindRewritableOp(module, facts, message().op());
    if (ScalarOpOf(op_) == Scalar::OP_UNSPECIFIED) return false;
    const mlir::Type from = op_->getOperand(0).getType();
    to_ = WithOtherElements(module.spelling(), ScalarDialect::Of(op_), from,
                            message().element_type());
    if (!to_) return false;
    if (IsCommonFloat(from)) return WidensExactly(op_, to_);
    const auto least = LeastWidthOf(facts, op_, message().is_signed());
    return least && IntegerWidth(to_) >= *least;
  }

  void Apply(Editor& editor, Facts& facts) override {
    const ScalarDialect dialect = ScalarDialect::Of(op_);
    const Scalar::Op kind = ScalarOpOf(op_);
    const Scalar::Op cast = IsCommonFloat(to_)      ? Scalar::FCAST
                            : message().is_signed() ? Scalar::CASTS
                                                    : Scalar::CASTU;
    editor.Before(op_);
    const mlir::Value a = dialect.Create(editor, cast, op_->getOperand(0), to_);
    const mlir::Value b = dialect.Create(editor, cast, op_->getOperand(1), to_);
    const mlir::Value result = dialect.Create(editor, kind, {a, b});
    ReplaceByRefinement(
        editor, facts, op_,
        dialect.Create(editor, cast, result, op_->getResult(0).getType()));
  }

 private:
  mlir::Operation* op_ = nullptr;
  mlir::Type to_;
};

void ChangeOpWidths(FuzzerContext& context) {
  Random& random = context.random();
  mlir::Operation* op = RandomScalarOp(
      context, {Scalar::ADD, random.Pick(kModularOps), random.Pick(kSignedOps),
                random.Pick(kUnsignedOps),
                random.Pick({Scalar::SHL, Scalar::FADD, Scalar::FSUB,
                             Scalar::FMUL, Scalar::FDIV, Scalar::FOEQ})});
  const Scalar::Op kind = ScalarOpOf(op);
  if (kind == Scalar::OP_UNSPECIFIED) return;
  const bool is_signed =
      llvm::is_contained(kSignedOps, kind) ||
      (!llvm::is_contained(kUnsignedOps, kind) && random.Coin());
  protos::ChangeOpWidth message;
  message.set_op(context.IdOf(op));
  message.set_is_signed(is_signed);
  message.set_element_type("f64");
  if (IntegerWidth(op->getOperand(0).getType())) {
    message.set_element_type(context.Spell(RandomTypeOfAtLeast(
        random, op->getContext(),
        LeastWidthOf(context.facts(), op, is_signed).value_or(1))));
  }
  context.Apply(message);
}

const Registration<ChangeOpWidth> kChangeOpWidth({
    .summary = "Does an op in a wider type, or in a narrower one that the "
               "ranges allow.",
    .pass = {.name = "change-op-widths",
             .run = ChangeOpWidths,
             .recommends = {"add-poison-flags"}},
});

}  // namespace
}  // namespace morph
