#include "source/interpreter/values/affine_expressions.h"

#include <cstdint>
#include <optional>

#include "llvm/ADT/APInt.h"
#include "llvm/Support/MathExtras.h"
#include "source/interpreter/machine/machine.h"

namespace morph::interpreter {

Value ApplyAffineOperator(Machine& machine, mlir::AffineExprKind kind,
                          const Value& lhs, const Value& rhs) {
  const int64_t left = lhs.signed_bits();
  const int64_t right = rhs.signed_bits();
  const Flags flags = lhs.flags() | rhs.flags();
  int64_t result = 0;
  if (kind == mlir::AffineExprKind::Add || kind == mlir::AffineExprKind::Mul) {
    const bool overflows = kind == mlir::AffineExprKind::Add
                               ? llvm::AddOverflow(left, right, result) != 0
                               : llvm::MulOverflow(left, right, result) != 0;
    return Value::Index(result, overflows ? flags | kPoison : flags);
  }
  if (right == 0 || rhs.is_poison()) {
    machine.Undefined(UndefinedKind::kDivisionByZero,
                      rhs.is_poison() ? "the divisor is poison" : "");
  }
  if (right <= 0) return Value::Index(0, flags | kPoison);
  if (kind == mlir::AffineExprKind::Mod) {
    result = llvm::mod(left, right);
  } else if (kind == mlir::AffineExprKind::FloorDiv) {
    result = llvm::divideFloorSigned(left, right);
  } else {
    result = llvm::divideCeilSigned(left, right);
  }
  return Value::Index(result, flags);
}

namespace {

constexpr unsigned kAmpleWidth = 512;

Value Leaf(mlir::AffineExpr expression, unsigned dim_count,
           llvm::ArrayRef<Value> inputs) {
  if (auto dim = llvm::dyn_cast<mlir::AffineDimExpr>(expression)) {
    return inputs[dim.getPosition()];
  }
  if (auto symbol = llvm::dyn_cast<mlir::AffineSymbolExpr>(expression)) {
    return inputs[dim_count + symbol.getPosition()];
  }
  return Value::Index(
      llvm::cast<mlir::AffineConstantExpr>(expression).getValue());
}

// The value in `kAmpleWidth` bits. Nothing for poison or a divisor below 1.
std::optional<llvm::APInt> EvaluateUnbounded(mlir::AffineExpr expression,
                                             unsigned dim_count,
                                             llvm::ArrayRef<Value> inputs) {
  auto binary = llvm::dyn_cast<mlir::AffineBinaryOpExpr>(expression);
  if (!binary) {
    const Value leaf = Leaf(expression, dim_count, inputs);
    if (leaf.is_poison()) return std::nullopt;
    return leaf.ToInteger().sext(kAmpleWidth);
  }
  const auto lhs = EvaluateUnbounded(binary.getLHS(), dim_count, inputs);
  const auto rhs = EvaluateUnbounded(binary.getRHS(), dim_count, inputs);
  if (!lhs || !rhs) return std::nullopt;
  const mlir::AffineExprKind kind = binary.getKind();
  if (kind == mlir::AffineExprKind::Add) return *lhs + *rhs;
  if (kind == mlir::AffineExprKind::Mul) return *lhs * *rhs;
  if (!rhs->isStrictlyPositive()) return std::nullopt;
  const llvm::APInt quotient = llvm::APIntOps::RoundingSDiv(
      *lhs, *rhs,
      kind == mlir::AffineExprKind::CeilDiv ? llvm::APInt::Rounding::UP
                                            : llvm::APInt::Rounding::DOWN);
  return kind == mlir::AffineExprKind::Mod ? *lhs - (quotient * *rhs)
                                           : quotient;
}

Value EvaluateInOrder(Machine& machine, mlir::AffineExpr expression,
                      unsigned dim_count, llvm::ArrayRef<Value> inputs) {
  auto binary = llvm::dyn_cast<mlir::AffineBinaryOpExpr>(expression);
  if (!binary) return Leaf(expression, dim_count, inputs);
  const Value lhs =
      EvaluateInOrder(machine, binary.getLHS(), dim_count, inputs);
  const Value rhs =
      EvaluateInOrder(machine, binary.getRHS(), dim_count, inputs);
  return ApplyAffineOperator(machine, binary.getKind(), lhs, rhs);
}

}  // namespace

Value EvaluateAffine(Machine& machine, mlir::AffineExpr expression,
                     unsigned dim_count, llvm::ArrayRef<Value> inputs) {
  Value result = EvaluateInOrder(machine, expression, dim_count, inputs);
  if (!result.is_poison()) return result;
  const std::optional<llvm::APInt> exact =
      EvaluateUnbounded(expression, dim_count, inputs);
  if (!exact || !exact->isSignedIntN(kIndexWidth)) return result;
  return Value::Index(exact->getSExtValue(), result.taints() | kOpenChoice);
}

}  // namespace morph::interpreter
