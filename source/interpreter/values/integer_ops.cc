#include "source/interpreter/values/integer_ops.h"

#include "llvm/ADT/APInt.h"
#include "llvm/Support/ErrorHandling.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/error_bounds.h"
#include "source/interpreter/values/error_propagation.h"
#include "source/interpreter/values/open_operands.h"

namespace morph::interpreter {
namespace {

using llvm::APInt;
using Overflowing = APInt (APInt::*)(const APInt&, bool&) const;

APInt Wrapping(const APInt& lhs, const APInt& rhs, Overflowing as_signed,
               Overflowing as_unsigned, IntegerFlags flags, bool& poison) {
  bool overflows = false;
  APInt result = (lhs.*as_signed)(rhs, overflows);
  poison = flags.no_signed_wrap && overflows;
  if (flags.no_unsigned_wrap) {
    result = (lhs.*as_unsigned)(rhs, overflows);
    poison |= overflows;
  }
  return result;
}

APInt Shift(IntegerOp op, const APInt& value, const APInt& distance,
            IntegerFlags flags, bool& poison) {
  if (distance.uge(value.getBitWidth())) {
    poison = true;
    return APInt::getZero(value.getBitWidth());
  }
  const unsigned amount = distance.getZExtValue();
  if (op == IntegerOp::kShl) {
    APInt result = value.shl(amount);
    poison = (flags.no_signed_wrap && result.ashr(amount) != value) ||
             (flags.no_unsigned_wrap && result.lshr(amount) != value);
    return result;
  }
  poison = flags.exact && value.countr_zero() < amount;
  return op == IntegerOp::kShrS ? value.ashr(amount) : value.lshr(amount);
}

Value Divide(Machine& machine, IntegerOp op, const Value& lhs, const Value& rhs,
             bool exact) {
  const APInt dividend = lhs.ToInteger();
  const APInt divisor = rhs.ToInteger().zextOrTrunc(dividend.getBitWidth());
  const bool is_signed = op != IntegerOp::kDivU && op != IntegerOp::kCeilDivU &&
                         op != IntegerOp::kRemU;
  // With other operands, the division might be undefined.
  if (rhs.taints() != 0 ||
      (is_signed && divisor.isAllOnes() && lhs.taints() != 0)) {
    machine.NoteMayBeUndefined();
  }
  if (rhs.is_poison() || divisor.isZero()) {
    machine.Undefined(UndefinedKind::kDivisionByZero,
                      rhs.is_poison() ? "the divisor is poison" : "");
    return Value::Poison(dividend.getBitWidth());
  }
  if (is_signed && divisor.isAllOnes() &&
      (lhs.is_poison() || dividend.isMinSignedValue())) {
    machine.Undefined(UndefinedKind::kDivisionOverflow,
                      lhs.is_poison() ? "poison is divided by -1" : "");
    return Value::Poison(dividend.getBitWidth());
  }
  APInt quotient;
  APInt remainder;
  if (is_signed) {
    APInt::sdivrem(dividend, divisor, quotient, remainder);
  } else {
    APInt::udivrem(dividend, divisor, quotient, remainder);
  }
  Flags flags = Derived(lhs.flags() | rhs.flags());
  if (op == IntegerOp::kRemS || op == IntegerOp::kRemU) {
    return Value::Integer(remainder, flags);
  }
  if (!remainder.isZero()) {
    const bool negative = dividend.isNegative() != divisor.isNegative();
    if (exact) flags |= kPoison;
    if (op == IntegerOp::kCeilDivU) ++quotient;
    if (op == IntegerOp::kCeilDivS && !negative) ++quotient;
    if (op == IntegerOp::kFloorDivS && negative) --quotient;
  }
  return Value::Integer(quotient, flags);
}

bool Holds(IntegerPredicate predicate, const APInt& lhs, const APInt& rhs) {
  switch (predicate) {
    case IntegerPredicate::kEq:
      return lhs == rhs;
    case IntegerPredicate::kNe:
      return lhs != rhs;
    case IntegerPredicate::kSlt:
      return lhs.slt(rhs);
    case IntegerPredicate::kSle:
      return lhs.sle(rhs);
    case IntegerPredicate::kSgt:
      return lhs.sgt(rhs);
    case IntegerPredicate::kSge:
      return lhs.sge(rhs);
    case IntegerPredicate::kUlt:
      return lhs.ult(rhs);
    case IntegerPredicate::kUle:
      return lhs.ule(rhs);
    case IntegerPredicate::kUgt:
      return lhs.ugt(rhs);
    case IntegerPredicate::kUge:
      return lhs.uge(rhs);
  }
  llvm_unreachable("unknown predicate");
}

}  // namespace

Value ApplyInteger(Machine& machine, IntegerOp op, const Value& lhs,
                   const Value& rhs, IntegerFlags flags) {
  const APInt a = lhs.ToInteger();
  const APInt b = rhs.ToInteger().zextOrTrunc(a.getBitWidth());
  if (!a.isSingleWord()) machine.Charge(a.getNumWords() * a.getNumWords());
  bool poison = false;
  APInt result;
  switch (op) {
    case IntegerOp::kAdd:
      result = Wrapping(a, b, &APInt::sadd_ov, &APInt::uadd_ov, flags, poison);
      break;
    case IntegerOp::kSub:
      result = Wrapping(a, b, &APInt::ssub_ov, &APInt::usub_ov, flags, poison);
      break;
    case IntegerOp::kMul:
      result =
          flags.no_signed_wrap || flags.no_unsigned_wrap
              ? Wrapping(a, b, &APInt::smul_ov, &APInt::umul_ov, flags, poison)
              : a * b;
      break;
    case IntegerOp::kDivS:
    case IntegerOp::kDivU:
    case IntegerOp::kCeilDivS:
    case IntegerOp::kCeilDivU:
    case IntegerOp::kFloorDivS:
    case IntegerOp::kRemS:
    case IntegerOp::kRemU:
      return Divide(machine, op, lhs, rhs, flags.exact);
    case IntegerOp::kAnd:
      result = a & b;
      break;
    case IntegerOp::kOr:
      result = a | b;
      poison = flags.disjoint && a.intersects(b);
      break;
    case IntegerOp::kXor:
      result = a ^ b;
      break;
    case IntegerOp::kShl:
    case IntegerOp::kShrS:
    case IntegerOp::kShrU:
      result = Shift(op, a, b, flags, poison);
      break;
    case IntegerOp::kMaxS:
      result = llvm::APIntOps::smax(a, b);
      break;
    case IntegerOp::kMaxU:
      result = llvm::APIntOps::umax(a, b);
      break;
    case IntegerOp::kMinS:
      result = llvm::APIntOps::smin(a, b);
      break;
    case IntegerOp::kMinU:
      result = llvm::APIntOps::umin(a, b);
      break;
  }
  const Value value = Value::Integer(
      result, Derived(lhs.flags() | rhs.flags()) | (poison ? kPoison : 0));
  if (value.flags() == kInexact && !flags.no_unsigned_wrap)
    return BoundIntegerOp(op, lhs, rhs, value);
  return WithAlternatives(
      machine, lhs, rhs, value, [&](const Value& left, const Value& right) {
        return ApplyInteger(machine, op, left, right, flags);
      });
}

Value CompareIntegers(IntegerPredicate predicate, const Value& lhs,
                      const Value& rhs) {
  const APInt left = lhs.ToInteger();
  Flags flags = lhs.flags() | rhs.flags();
  if ((flags & kAddress) != 0) {
    const bool is_identity = predicate <= IntegerPredicate::kNe &&
                             (lhs.flags() & rhs.flags() & kAddress) != 0;
    flags = (flags & ~kAddress) | (is_identity ? 0 : kOpenChoice);
  }
  return BoundIntegerComparison(
      predicate, lhs, rhs,
      Value::Bool(Holds(predicate, left,
                        rhs.ToInteger().zextOrTrunc(left.getBitWidth())),
                  flags));
}

Value ResizeInteger(const Value& value, unsigned width, Signedness signedness,
                    IntegerFlags flags) {
  const APInt bits = value.ToInteger();
  const bool poison = (flags.no_signed_wrap && !bits.isSignedIntN(width)) ||
                      (flags.no_unsigned_wrap && !bits.isIntN(width)) ||
                      (flags.non_negative && bits.isNegative());
  Value result = Value::Integer(
      signedness == Signedness::kSigned ? bits.sextOrTrunc(width)
                                        : bits.zextOrTrunc(width),
      (width < 64 ? Derived(value.flags()) : value.flags()) |
          (poison ? kPoison : 0));
  if (value.annotation() == 0 || flags.no_unsigned_wrap || flags.non_negative) {
    return result;
  }
  if (value.flags() == kOpenChoice) {
    return width < value.width() ? result
                                 : result.WithAnnotation(value.annotation());
  }
  return result.signed_bits() == value.signed_bits()
             ? WithIntegerErrorBound(result, ErrorBoundAs(signedness, value))
             : result;
}

Value Select(const Value& condition, const Value& if_true,
             const Value& if_false) {
  return (condition.bits() != 0 ? if_true : if_false)
      .WithFlags(Derived(condition.flags()));
}

}  // namespace morph::interpreter
