#include "source/transformations/preserving/arithmetic/evaluation.h"

#include <optional>

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/facts/derivation.h"

namespace morph {
namespace {

using llvm::APFloat;
using llvm::APInt;
// The bits of one lane.
using Lane = std::optional<APInt>;

constexpr int64_t kMostEvaluatedLanes = 64;
constexpr auto kNearest = APFloat::rmNearestTiesToEven;

APInt Truth(bool holds) { return {1, holds ? 1U : 0U}; }

Lane EvaluateDivision(Scalar::Op op, const APInt& a, const APInt& b) {
  if (b.isZero()) return std::nullopt;
  if (op == Scalar::DIVU) return a.udiv(b);
  if (op == Scalar::REMU) return a.urem(b);
  if (op == Scalar::CEILDIVU) return a.udiv(b) + (a.urem(b).isZero() ? 0 : 1);
  if (a.isMinSignedValue() && b.isAllOnes()) return std::nullopt;
  if (op == Scalar::REMS) return a.srem(b);
  APInt quotient = a.sdiv(b);
  if (a.srem(b).isZero()) return quotient;
  const bool is_negative = a.isNegative() != b.isNegative();
  if (op == Scalar::CEILDIVS && !is_negative) ++quotient;
  if (op == Scalar::FLOORDIVS && is_negative) --quotient;
  return quotient;
}

Lane EvaluatePower(APInt base, const APInt& exponent) {
  if (exponent.isNegative()) return std::nullopt;
  APInt power(base.getBitWidth(), 1);
  for (unsigned bit = 0; bit < exponent.getActiveBits(); ++bit) {
    if (exponent[bit]) power *= base;
    base *= base;
  }
  return power;
}

Lane EvaluateIntegers(Scalar::Op op, const APInt& a, const APInt& b) {
  const unsigned width = a.getBitWidth();
  if (IsDivisionOrRemainder(op)) return EvaluateDivision(op, a, b);
  if (IsIntegerComparison(op)) {
    return Truth(llvm::ConstantRange(a).icmp(LlvmPredicateOf(op), b));
  }
  if (IsShift(op) && b.uge(width)) return std::nullopt;
  switch (op) {
    case Scalar::ADD:
      return a + b;
    case Scalar::SUB:
      return a - b;
    case Scalar::MUL:
      return a * b;
    case Scalar::AND:
      return a & b;
    case Scalar::OR:
      return a | b;
    case Scalar::XOR:
      return a ^ b;
    case Scalar::SHL:
      return a.shl(b);
    case Scalar::SHRS:
      return a.ashr(b);
    case Scalar::SHRU:
      return a.lshr(b);
    case Scalar::MINS:
      return llvm::APIntOps::smin(a, b);
    case Scalar::MINU:
      return llvm::APIntOps::umin(a, b);
    case Scalar::MAXS:
      return llvm::APIntOps::smax(a, b);
    case Scalar::MAXU:
      return llvm::APIntOps::umax(a, b);
    case Scalar::MULHS:
      return llvm::APIntOps::mulhs(a, b);
    case Scalar::MULHU:
      return llvm::APIntOps::mulhu(a, b);
    case Scalar::CARRY:
      return Truth((a + b).ult(a));
    case Scalar::POW:
      return EvaluatePower(a, b);
    case Scalar::ABS:
      return a.abs();
    case Scalar::CTLZ:
      return APInt(width, a.countl_zero());
    case Scalar::CTTZ:
      return APInt(width, a.countr_zero());
    case Scalar::CTPOP:
      return APInt(width, a.popcount());
    default:
      return std::nullopt;
  }
}

bool CompareFloats(Scalar::Op op, const APFloat& a, const APFloat& b) {
  if (a.isNaN() || b.isNaN()) return op >= Scalar::FUEQ;
  switch (op) {
    case Scalar::FOEQ:
    case Scalar::FUEQ:
      return a == b;
    case Scalar::FOGT:
    case Scalar::FUGT:
      return a > b;
    case Scalar::FOGE:
    case Scalar::FUGE:
      return a >= b;
    case Scalar::FOLT:
    case Scalar::FULT:
      return a < b;
    case Scalar::FOLE:
    case Scalar::FULE:
      return a <= b;
    case Scalar::FONE:
    case Scalar::FUNE:
      return a != b;
    default:
      return op == Scalar::FORD;
  }
}

Lane BitsOfNumber(const APFloat& number) {
  return number.isNaN() ? Lane() : number.bitcastToAPInt();
}

Lane RoundedToIntegral(APFloat number, llvm::RoundingMode mode) {
  number.roundToIntegral(mode);
  return BitsOfNumber(number);
}

Lane EvaluateFloats(Scalar::Op op, llvm::ArrayRef<APFloat> in) {
  APFloat a = in.front();
  const APFloat& b = in[in.size() > 1 ? 1 : 0];
  if (IsFloatComparison(op)) return Truth(CompareFloats(op, a, b));
  if (op == Scalar::MAXNUM || op == Scalar::MINNUM) {
    if (a.isSignaling() || b.isSignaling() ||
        (a.isZero() && b.isZero() && a.isNegative() != b.isNegative())) {
      return std::nullopt;
    }
    return BitsOfNumber(op == Scalar::MAXNUM ? llvm::maxnum(a, b)
                                             : llvm::minnum(a, b));
  }
  if (a.isNaN() || b.isNaN()) return std::nullopt;
  switch (op) {
    case Scalar::FADD:
      return BitsOfNumber(a + b);
    case Scalar::FSUB:
      return BitsOfNumber(a - b);
    case Scalar::FMUL:
      return BitsOfNumber(a * b);
    case Scalar::FDIV:
      return BitsOfNumber(a / b);
    case Scalar::FREM:
      a.mod(b);
      return BitsOfNumber(a);
    case Scalar::FMA:
      a.fusedMultiplyAdd(b, in[2], kNearest);
      return BitsOfNumber(a);
    case Scalar::MAXIMUM:
      return BitsOfNumber(llvm::maximum(a, b));
    case Scalar::MINIMUM:
      return BitsOfNumber(llvm::minimum(a, b));
    case Scalar::COPYSIGN:
      return BitsOfNumber(APFloat::copySign(a, b));
    case Scalar::FNEG:
      return BitsOfNumber(-a);
    case Scalar::FABS:
      return BitsOfNumber(llvm::abs(a));
    case Scalar::CEIL:
      return RoundedToIntegral(a, APFloat::rmTowardPositive);
    case Scalar::FLOOR:
      return RoundedToIntegral(a, APFloat::rmTowardNegative);
    case Scalar::TRUNC:
      return RoundedToIntegral(a, APFloat::rmTowardZero);
    case Scalar::ROUND:
      return RoundedToIntegral(a, APFloat::rmNearestTiesToAway);
    case Scalar::ROUNDEVEN:
      return RoundedToIntegral(a, kNearest);
    default:
      return std::nullopt;
  }
}

const llvm::fltSemantics& FormatOf(mlir::Type type) {
  return llvm::cast<mlir::FloatType>(type).getFloatSemantics();
}

Lane EvaluateCast(Scalar::Op op, const APInt& bits, mlir::Type from,
                  mlir::Type to) {
  if (op == Scalar::CASTS) return bits.sextOrTrunc(IntegerWidth(to));
  if (op == Scalar::CASTU) return bits.zextOrTrunc(IntegerWidth(to));
  if (!from.isFloat()) {
    if (op == Scalar::BITCAST) return BitsOfNumber({FormatOf(to), bits});
    APFloat number(FormatOf(to));
    number.convertFromAPInt(bits, op == Scalar::SITOFP, kNearest);
    return BitsOfNumber(number);
  }
  APFloat number(FormatOf(from), bits);
  if (number.isNaN()) return std::nullopt;
  if (op == Scalar::BITCAST) return bits;
  bool ignored = false;
  if (op == Scalar::FCAST) {
    number.convert(FormatOf(to), kNearest, &ignored);
    return BitsOfNumber(number);
  }
  llvm::APSInt whole(IntegerWidth(to), /*isUnsigned=*/op == Scalar::FPTOUI);
  const auto status =
      number.convertToInteger(whole, APFloat::rmTowardZero, &ignored);
  return status == APFloat::opInvalidOp ? Lane() : Lane(whole);
}

APInt BitsOfLane(mlir::Attribute constant, int64_t lane) {
  if (auto dense = llvm::dyn_cast<mlir::DenseElementsAttr>(constant)) {
    constant = dense.getValues<mlir::Attribute>()[lane];
  }
  if (auto real = llvm::dyn_cast<mlir::FloatAttr>(constant)) {
    return real.getValue().bitcastToAPInt();
  }
  return llvm::cast<mlir::IntegerAttr>(constant).getValue();
}

// `to` is the type of the result's elements.
mlir::TypedAttr EvaluateLane(Scalar::Op op,
                             llvm::ArrayRef<mlir::TypedAttr> operands,
                             int64_t lane, mlir::Type to) {
  const mlir::Type from = mlir::getElementTypeOrSelf(operands[0].getType());
  Lane bits;
  if (IsCast(op)) {
    bits = EvaluateCast(op, BitsOfLane(operands[0], lane), from, to);
  } else if (from.isFloat()) {
    bits = EvaluateFloats(op, llvm::map_to_vector(operands, [&](auto operand) {
                            return APFloat(FormatOf(from),
                                           BitsOfLane(operand, lane));
                          }));
  } else {
    bits = EvaluateIntegers(op, BitsOfLane(operands.front(), lane),
                            BitsOfLane(operands.back(), lane));
  }
  if (!bits) return nullptr;
  if (to.isFloat())
    return mlir::FloatAttr::get(to, APFloat(FormatOf(to), *bits));
  return mlir::IntegerAttr::get(to, *bits);
}

}  // namespace

llvm::CmpInst::Predicate LlvmPredicateOf(Scalar::Op comparison) {
  using Cmp = llvm::CmpInst;
  constexpr Cmp::Predicate kPredicates[] = {
      Cmp::ICMP_EQ,  Cmp::ICMP_NE,  Cmp::ICMP_SLT, Cmp::ICMP_SLE,
      Cmp::ICMP_SGT, Cmp::ICMP_SGE, Cmp::ICMP_ULT, Cmp::ICMP_ULE,
      Cmp::ICMP_UGT, Cmp::ICMP_UGE};
  return kPredicates[comparison - Scalar::EQ];
}

mlir::TypedAttr EvaluateScalarOp(Scalar::Op op,
                                 llvm::ArrayRef<mlir::TypedAttr> operands,
                                 mlir::Type to) {
  const mlir::Type from = operands.front().getType();
  mlir::Type element = mlir::getElementTypeOrSelf(IsCast(op) ? to : from);
  if (IsComparison(op) || op == Scalar::CARRY) {
    element = mlir::IntegerType::get(from.getContext(), 1);
  }
  auto vector = llvm::dyn_cast<mlir::VectorType>(from);
  if (!vector) return EvaluateLane(op, operands, 0, element);
  if (vector.isScalable() || vector.getNumElements() > kMostEvaluatedLanes) {
    return nullptr;
  }
  llvm::SmallVector<mlir::Attribute> lanes;
  for (int64_t lane = 0; lane < vector.getNumElements(); ++lane) {
    lanes.push_back(EvaluateLane(op, operands, lane, element));
    if (!lanes.back()) return nullptr;
  }
  return mlir::DenseElementsAttr::get(vector.clone(element), lanes);
}

}  // namespace morph
