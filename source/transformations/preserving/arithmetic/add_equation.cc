#include "source/facts/derivation.h"
#include "source/transformations/preserving/arithmetic/evaluation.h"
#include "source/transformations/preserving/arithmetic/formula.h"
#include "source/transformations/preserving/arithmetic/known_values.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/obtain.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// What the facts must show for an equation to hold.
enum class Proviso {
  kNone,
  // k is neither 0 nor -1.
  kDivisor,
  // k is less than the width.
  kShift,
  // As signed numbers, x <= k, or x >= k.
  kAtMost,
  kAtLeast,
  // 0 <= x < k.
  kBelow,
  // x is no NaN, whose bits arithmetic may change.
  kNumber,
};

struct Equation {
  llvm::StringRef formula;
  Proviso proviso = Proviso::kNone;
};

// Each equals x, and is poison exactly where x is.
constexpr Equation kIntegerEquations[] = {
    {"x k ADD j SUB"},
    {"x k SUB j ADD"},
    {"k x ADD j SUB"},
    {"k j x SUB SUB"},
    {"x k j SUB ADD"},
    {"x 0 k SUB ADD j ADD"},
    {"x k XOR j XOR"},
    {"x x k AND OR"},
    {"x x k OR AND"},
    {"x k AND x j -1 XOR AND OR"},
    {"x k OR x k AND ADD j SUB"},
    {"x k 1 ADD MUL x j MUL SUB"},
    {"x x k MINS MAXS"},
    {"x x k MAXU MINU"},
    {"x k MINS x k MAXS ADD j SUB"},
    {"x k MINU x k MAXU XOR j XOR"},
    {"x k EQ j x SELECT"},
    {"x k SLT x k MINS x k MAXS SELECT"},
    {"x k DIVS j MUL x k REMS ADD", Proviso::kDivisor},
    {"x k DIVU j MUL x k REMU ADD", Proviso::kDivisor},
    {"x x k REMS SUB k CEILDIVS j MUL x k REMS ADD", Proviso::kDivisor},
    {"x x k REMS SUB k FLOORDIVS j MUL x k REMS ADD", Proviso::kDivisor},
    {"x k SHRU j SHL x 1 k SHL 1 SUB AND OR", Proviso::kShift},
    {"x k SHRS j SHL x 1 k SHL REMU ADD", Proviso::kShift},
    {"x k MINS", Proviso::kAtMost},
    {"x k SGT j x SELECT", Proviso::kAtMost},
    {"x k MAXS", Proviso::kAtLeast},
    {"x k MINU", Proviso::kBelow},
    {"x k REMU", Proviso::kBelow},
    {"x k REMS", Proviso::kBelow},
    {"x x k FLOORDIVS ADD", Proviso::kBelow},
    {"x -1 XOR -1 XOR"},
    {"0 0 x SUB SUB"},
    {"x -1 MUL -1 MUL"},
    {"x x ADD x SUB"},
    {"x min MAXS"},
    {"x max MINS"},
    {"x 1 DIVS"},
    {"x 1 CEILDIVS"},
    {"x 1 CEILDIVU"},
    {"x 1 FLOORDIVS"},
    {"x 0 SHL"},
    {"x 0 SHRS"},
    {"x 0 SLT 0 x ABS SUB x ABS SELECT"},
};

constexpr Equation kFloatEquations[] = {
    {"x FNEG FNEG"},
    {"x x COPYSIGN"},
    {"x FABS x COPYSIGN"},
    {"x 1 FMUL", Proviso::kNumber},
    {"x 1 FDIV", Proviso::kNumber},
    {"x 0 FSUB", Proviso::kNumber},
    {"x -1 FMUL FNEG", Proviso::kNumber},
    {"x x MAXIMUM", Proviso::kNumber},
};

llvm::ArrayRef<Equation> EquationsFor(mlir::Type type) {
  if (IsCommonFloat(type)) return kFloatEquations;
  return kIntegerEquations;
}

bool RangesMeet(Proviso proviso, const llvm::ConstantRange& x,
                const llvm::ConstantRange& k) {
  const unsigned width = k.getBitWidth();
  switch (proviso) {
    case Proviso::kDivisor:
      return !k.contains(llvm::APInt::getZero(width)) &&
             !k.contains(llvm::APInt::getAllOnes(width));
    case Proviso::kShift:
      return k.getUnsignedMax().ult(width);
    case Proviso::kAtMost:
      return x.getSignedMax().sle(k.getSignedMin());
    case Proviso::kAtLeast:
      return x.getSignedMin().sge(k.getSignedMax());
    case Proviso::kBelow:
      return x.isAllNonNegative() && x.getSignedMax().slt(k.getSignedMin());
    default:
      return true;
  }
}

// Precondition: the values are of one type, available at `before`, and not
// irrelevant. The formula is listed, fits the type, and the facts show its
// proviso. `k` is not poison, and `j` is the same value or known to equal it.
// Effect: the formula is put before `before`, and is a synonym of `x`.
class AddEquation : public TransformationOf<protos::AddEquation> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = FindEditableOp(module, message().before());
    dialect_ = ScalarDialect::At(before_, message().in_index_dialect());
    x_ = FindValueAt(module, message().x(), before_);
    if (!dialect_ || !x_ || facts.IsIrrelevant(x_)) return false;
    const auto equations = EquationsFor(x_.getType());
    const auto* equation = llvm::find_if(equations, [&](const Equation& e) {
      return e.formula == message().formula();
    });
    if (equation == equations.end()) return false;
    const Formula formula(equation->formula);
    if (!formula.Fits(*dialect_, x_.getType()) ||
        !formula.MayRead(*dialect_, facts, "x", x_)) {
      return false;
    }
    if (equation->proviso == Proviso::kNumber) {
      const mlir::TypedAttr known = facts.KnownValue(x_);
      return known && EvaluateScalarOp(Scalar::FABS, known);
    }
    if (!formula.CountOf("k")) return true;
    k_ = FindValueAt(module, message().k(), before_);
    j_ = FindValueAt(module, message().j(), before_);
    return k_ && k_.getType() == x_.getType() && !facts.IsIrrelevant(k_) &&
           facts.IsNotPoison(k_) &&
           (j_ == k_ || (facts.KnownValue(k_) &&
                         facts.KnownValue(k_) == facts.KnownValue(j_))) &&
           (equation->proviso == Proviso::kNone ||
            RangesMeet(equation->proviso, facts.RangeOf(x_),
                       facts.RangeOf(k_)));
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    facts.Inherit(Formula(message().formula())
                      .Create(editor, *dialect_, "xkj", {x_, k_, j_}),
                  x_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  std::optional<ScalarDialect> dialect_;
  mlir::Value x_;
  mlir::Value k_;
  mlir::Value j_;
};

// As close to breaking the proviso as it allows.
mlir::Value ObtainK(FuzzerContext& context, mlir::Operation* before,
                    Proviso proviso, mlir::Value x) {
  Random& random = context.random();
  const Facts& facts = context.facts();
  if (proviso == Proviso::kNone && random.Percent(30)) {
    const mlir::Value found = context.RandomValue(before, [&](mlir::Value v) {
      return v.getType() == x.getType() && !facts.IsIrrelevant(v) &&
             facts.IsNotPoison(v);
    });
    if (found) return found;
  }
  const llvm::ConstantRange range = facts.RangeOf(x);
  llvm::APInt k = RandomInteger(random, range.getBitWidth());
  if (proviso == Proviso::kShift) k = random.Below(range.getBitWidth());
  if (proviso == Proviso::kAtMost) k = range.getSignedMax();
  if (proviso == Proviso::kAtLeast) k = range.getSignedMin();
  if (proviso == Proviso::kBelow) k = range.getSignedMax() + 1;
  if (!RangesMeet(proviso, range, k)) return nullptr;
  return ObtainConstant(context, before, UniformConstant(x.getType(), k));
}

void AddEquations(FuzzerContext& context) {
  mlir::OpOperand* use = RandomArithmeticUse(context);
  if (!use) return;
  mlir::Operation* before = use->getOwner();
  const mlir::Value x = use->get();
  const Equation equation = context.random().Pick(EquationsFor(x.getType()));
  const Formula formula(equation.formula);
  const ScalarDialect dialect = *ScalarDialect::At(before);
  if (!formula.Fits(dialect, x.getType()) ||
      !formula.MayRead(dialect, context.facts(), "x", x)) {
    return;
  }
  protos::AddEquation message;
  message.set_before(context.IdOf(before));
  message.set_x(context.IdOf(x));
  message.set_formula(equation.formula.str());
  message.set_in_index_dialect(x.getType().isIndex() &&
                               context.random().Percent(30));
  if (formula.CountOf("k")) {
    const mlir::Value k = ObtainK(context, before, equation.proviso, x);
    const mlir::TypedAttr known = context.facts().KnownValue(k);
    const bool disguises =
        known && formula.CountOf("j") && context.random().Percent(25);
    message.set_k(context.IdOf(k));
    message.set_j(
        context.IdOf(disguises ? AddHiddenLiteral(context, before, known) : k));
  }
  OfferSynonym(context, *use, context.Apply(message).value);
}

const Registration<AddEquation> kAddEquation({
    .summary = "Computes a value again by an identity such as `(x + k) - k`, "
               "from its bits, or by a clamp that its range makes idle.",
    .pass = {.name = "add-equations",
             .run = AddEquations,
             .recommends = {"add-poison-flags", "replace-uses-with-synonyms",
                            "split-constant-operands"}},
});

}  // namespace
}  // namespace morph
