#include <cmath>

#include "mlir/IR/TypeUtilities.h"
#include "source/facts/derivation.h"
#include "source/transformations/preserving/arithmetic/evaluation.h"
#include "source/transformations/preserving/arithmetic/known_values.h"
#include "source/transformations/support/constants.h"
#include "source/transformations/support/sites.h"

namespace morph {
namespace {

// Precondition: the operands are of one type, available at `before` and of
// known value, and the op has one defined result for them, which is no NaN. If
// `equals` is given, it is available and known to be that result.
// Effect: the op is put before `before`. Its value is known, and is a synonym
// of `equals`.
class ComputeKnownValue : public TransformationOf<protos::ComputeKnownValue> {
 public:
  bool IsApplicable(const IndexedModule& module, const Facts& facts) override {
    before_ = FindEditableOp(module, message().before());
    dialect_ = ScalarDialect::At(before_, message().in_index_dialect());
    const Scalar::Op op = message().op();
    if (!dialect_ ||
        std::cmp_not_equal(message().operands_size(), ArityOf(op))) {
      return false;
    }
    llvm::SmallVector<mlir::TypedAttr, 3> known;
    for (const Id id : message().operands()) {
      operands_.push_back(FindValueAt(module, id, before_));
      known.push_back(facts.KnownValue(operands_.back()));
      if (!known.back() || known.back().getType() != known[0].getType()) {
        return false;
      }
    }
    if (IsCast(op)) to_ = module.spelling().ParseType(message().type());
    if (dialect_->NameOf(op, known[0].getType(), to_).empty()) return false;
    result_ = EvaluateScalarOp(op, known, to_);
    if (message().equals() == kNoId) return static_cast<bool>(result_);
    equals_ = FindValueAt(module, message().equals(), before_);
    return result_ && facts.KnownValue(equals_) == result_;
  }

  void Apply(Editor& editor, Facts& facts) override {
    editor.Before(before_);
    const mlir::Value value =
        dialect_->Create(editor, message().op(), operands_, to_);
    editor.SetProduct(value);
    facts.SetKnownValue(value, result_);
    if (equals_) facts.Inherit(value, equals_);
  }

 private:
  mlir::Operation* before_ = nullptr;
  std::optional<ScalarDialect> dialect_;
  llvm::SmallVector<mlir::Value, 3> operands_;
  mlir::Type to_;
  mlir::TypedAttr result_;
  mlir::Value equals_;
};

constexpr int kTriesForDefinedResult = 6;
constexpr int kLongestChain = 3;

Scalar::Op RandomOpBetween(Random& random, Scalar::Op first, Scalar::Op last) {
  return static_cast<Scalar::Op>(random.Between(first, last));
}

// Rounding has the most edge cases, so it is likeliest.
Scalar::Op RandomOpOn(Random& random, mlir::Type type) {
  const uint64_t choice = random.Below(20);
  if (IsCommonFloat(type)) {
    if (choice < 7)
      return RandomOpBetween(random, Scalar::CEIL, Scalar::ROUNDEVEN);
    if (choice < 15) return RandomOpBetween(random, Scalar::FADD, Scalar::FMA);
    if (choice < 18) return RandomOpBetween(random, Scalar::FOEQ, Scalar::FUNO);
    return random.Pick({Scalar::FCAST, Scalar::FPTOSI, Scalar::FPTOUI});
  }
  if (choice < 4) return RandomOpBetween(random, Scalar::DIVS, Scalar::REMU);
  if (choice < 6) return random.Pick({Scalar::CEILDIVS, Scalar::FLOORDIVS});
  if (choice < 9) return RandomOpBetween(random, Scalar::ADD, Scalar::MUL);
  if (choice < 14) return RandomOpBetween(random, Scalar::AND, Scalar::CTPOP);
  if (choice < 16) return RandomOpBetween(random, Scalar::EQ, Scalar::UGE);
  if (choice < 19) return random.Pick({Scalar::CASTS, Scalar::CASTU});
  return random.Pick({Scalar::SITOFP, Scalar::UITOFP});
}

mlir::Type RandomFloatType(Random& random, mlir::MLIRContext* context) {
  mlir::Builder builder(context);
  return random.Percent(65) ? builder.getF32Type() : builder.getF64Type();
}

mlir::Type RandomCastTarget(Random& random, Scalar::Op op, mlir::Type from) {
  mlir::MLIRContext* context = from.getContext();
  if (op >= Scalar::FCAST && op <= Scalar::UITOFP) {
    return WithElements(from, RandomFloatType(random, context));
  }
  return WithElements(from, random.Percent(30)
                                ? mlir::IndexType::get(context)
                                : RandomIntegerType(random, context));
}

// Fractions, ties, and the numbers next to them and to the last with a
// fraction.
mlir::TypedAttr NumberNearRoundingEdge(Random& random, mlir::FloatType type) {
  const double last =
      std::ldexp(1, static_cast<int>(type.getFPMantissaWidth()) - 1);
  const double size = random.Pick({0.0, 0.25, 0.5, 0.75, 1.0, 1.5, 2.5, last});
  llvm::APFloat number =
      mlir::FloatAttr::get(type, random.Coin() ? size : -size).getValue();
  if (random.Percent(30)) number.next(/*nextDown=*/random.Coin());
  return mlir::FloatAttr::get(type, number);
}

mlir::TypedAttr RandomOperandOf(Random& random, Scalar::Op op, size_t position,
                                mlir::Type type) {
  const unsigned width = IntegerWidth(type);
  if (auto real = llvm::dyn_cast<mlir::FloatType>(type);
      real && random.Coin()) {
    return NumberNearRoundingEdge(random, real);
  }
  if (position == 1 && (IsShift(op) || op == Scalar::POW)) {
    return UniformConstant(
        type, random.Percent(25) ? width - 1 : random.Below(width));
  }
  if (width && random.Percent(position == 0 ? 35 : 15)) {
    const auto least = llvm::APInt::getSignedMinValue(width);
    return UniformConstant(type, random.Percent(65) ? least : ~least);
  }
  return RandomConstant(random, type);
}

// An op with operands for which it is defined.
struct PlannedOp {
  Scalar::Op op = Scalar::OP_UNSPECIFIED;
  llvm::SmallVector<mlir::TypedAttr, 3> operands;
  mlir::Type to;
};

// Builds a short chain of ops on boundary values. Compilers combine neighbours
// of one kind, so a link often repeats the one before, or casts back.
class KnownChain {
 public:
  KnownChain(FuzzerContext& context, mlir::Operation* before, mlir::Type start)
      : context_(context), before_(before), start_(start) {}

  mlir::Value last() const { return last_; }

  bool Extend() {
    const std::optional<PlannedOp> plan = Plan();
    if (!plan) return false;
    Random& random = context_.random();
    llvm::SmallVector<mlir::Value, 3> operands;
    if (last_) operands.push_back(last_);
    while (operands.size() < plan->operands.size()) {
      const mlir::TypedAttr value = plan->operands[operands.size()];
      operands.push_back(random.Percent(operands.empty() ? 55 : 15)
                             ? AddHiddenLiteral(context_, before_, value)
                             : AddLiteral(context_, before_, value));
    }
    const mlir::Value result =
        ComputeKnown(context_, before_, plan->op, operands, plan->to);
    if (!result) return false;
    last_ = result;
    last_op_ = plan->op;
    if (random.Percent(60)) OfferFlag();
    return true;
  }

 private:
  std::optional<PlannedOp> Plan() const {
    Random& random = context_.random();
    const mlir::Type type = last_ ? last_.getType() : start_;
    for (int i = 0; i < kTriesForDefinedResult; ++i) {
      PlannedOp plan;
      plan.op = last_ && random.Coin() ? last_op_ : RandomOpOn(random, type);
      if (IsCast(plan.op)) {
        plan.to = type != start_ && random.Percent(70)
                      ? start_
                      : RandomCastTarget(random, plan.op, type);
      }
      if (ScalarDialect::At(before_)->NameOf(plan.op, type, plan.to).empty()) {
        continue;
      }
      if (last_) plan.operands.push_back(context_.facts().KnownValue(last_));
      while (plan.operands.size() < ArityOf(plan.op)) {
        plan.operands.push_back(
            RandomOperandOf(random, plan.op, plan.operands.size(), type));
      }
      if (EvaluateScalarOp(plan.op, plan.operands, plan.to)) return plan;
    }
    return std::nullopt;
  }

  void OfferFlag() const {
    using protos::AddPoisonFlag;
    AddPoisonFlag message;
    message.set_op(context_.IdOf(last_.getDefiningOp()));
    message.set_flag(last_op_ >= Scalar::SHRS && last_op_ <= Scalar::DIVU
                         ? AddPoisonFlag::EXACT
                     : context_.random().Percent(65)
                         ? AddPoisonFlag::NO_SIGNED_WRAP
                         : AddPoisonFlag::NO_UNSIGNED_WRAP);
    context_.Apply(message);
  }

  FuzzerContext& context_;
  mlir::Operation* before_;
  mlir::Type start_;
  mlir::Value last_;
  Scalar::Op last_op_ = Scalar::OP_UNSPECIFIED;
};

void ComputeKnownValues(FuzzerContext& context) {
  mlir::OpOperand* use = RandomArithmeticUse(context);
  if (!use) return;
  Random& random = context.random();
  mlir::Type start = use->get().getType();
  if (random.Percent(45) ||
      (IsCommonFloat(start) && llvm::isa<mlir::VectorType>(start))) {
    start = RandomScalarType(random, start.getContext());
  }
  KnownChain chain(context, use->getOwner(), start);
  for (int links = 1; chain.Extend() && links < kLongestChain; ++links) {
    if (!random.Percent(40)) break;
  }
  MakeUseDependOn(context, *use, chain.last());
}

const Registration<ComputeKnownValue> kComputeKnownValue({
    .summary = "Applies an exact integer or float op to known values, often "
               "hidden and at the edges of their type, and so rebuilds a "
               "constant.",
    .pass = {.name = "compute-known-values",
             .run = ComputeKnownValues,
             .chance = {30, 70},
             .recommends = {"add-poison-flags", "hide-constants",
                            "compute-known-values"}},
});

}  // namespace
}  // namespace morph
