#include "source/interpreter/values/affine_expressions.h"

#include <cstdint>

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
    // MLIR rearranges sums freely, so no order of evaluation is to blame.
    return Value::Index(result,
                        overflows ? flags | kPoison | kOpenChoice : flags);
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

Value EvaluateAffine(Machine& machine, mlir::AffineExpr expression,
                     unsigned dim_count, llvm::ArrayRef<Value> inputs) {
  if (auto dim = llvm::dyn_cast<mlir::AffineDimExpr>(expression)) {
    return inputs[dim.getPosition()];
  }
  if (auto symbol = llvm::dyn_cast<mlir::AffineSymbolExpr>(expression)) {
    return inputs[dim_count + symbol.getPosition()];
  }
  if (auto constant = llvm::dyn_cast<mlir::AffineConstantExpr>(expression)) {
    return Value::Index(constant.getValue());
  }
  auto binary = llvm::cast<mlir::AffineBinaryOpExpr>(expression);
  const Value lhs = EvaluateAffine(machine, binary.getLHS(), dim_count, inputs);
  const Value rhs = EvaluateAffine(machine, binary.getRHS(), dim_count, inputs);
  return ApplyAffineOperator(machine, binary.getKind(), lhs, rhs);
}

}  // namespace morph::interpreter
