#include "source/interpreter/dialects/affine/maps.h"

#include "source/interpreter/machine/execution.h"
#include "source/interpreter/translate/scalar_translation.h"
#include "source/interpreter/values/affine_expressions.h"

namespace morph::interpreter {

Slot EmitAffineExpression(Translator& translator, mlir::AffineExpr expression,
                          unsigned dim_count, llvm::ArrayRef<Slot> inputs) {
  if (auto dim = llvm::dyn_cast<mlir::AffineDimExpr>(expression)) {
    return inputs[dim.getPosition()];
  }
  if (auto symbol = llvm::dyn_cast<mlir::AffineSymbolExpr>(expression)) {
    return inputs[dim_count + symbol.getPosition()];
  }
  const Slot result = translator.NewSlot();
  if (auto constant = llvm::dyn_cast<mlir::AffineConstantExpr>(expression)) {
    translator.EmitConstant(result, Value::Index(constant.getValue()));
    return result;
  }
  auto binary = llvm::cast<mlir::AffineBinaryOpExpr>(expression);
  const Slot lhs =
      EmitAffineExpression(translator, binary.getLHS(), dim_count, inputs);
  const Slot rhs =
      EmitAffineExpression(translator, binary.getRHS(), dim_count, inputs);
  const mlir::AffineExprKind kind = binary.getKind();
  Instruction& instruction = translator.EmitSemantics(
      [kind](Execution& execution) {
        execution.SetResult(ApplyAffineOperator(execution.machine(), kind,
                                                execution.operand(0),
                                                execution.operand(1)));
      },
      {lhs, rhs}, result);
  if (kind == mlir::AffineExprKind::Add || kind == mlir::AffineExprKind::Mul) {
    UseIntegerFastPath(
        instruction,
        kind == mlir::AffineExprKind::Add ? IntegerOp::kAdd : IntegerOp::kMul,
        {.no_signed_wrap = true}, kIndexWidth);
  }
  return result;
}

Slots EmitAffineMap(Translator& translator, mlir::AffineMap map,
                    mlir::ValueRange operands) {
  const Slots inputs = translator.SlotsOf(operands);
  Slots results;
  for (const mlir::AffineExpr expression : map.getResults()) {
    results.push_back(
        EmitAffineExpression(translator, expression, map.getNumDims(), inputs));
  }
  return results;
}

}  // namespace morph::interpreter
