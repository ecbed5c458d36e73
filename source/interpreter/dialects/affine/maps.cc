#include "source/interpreter/dialects/affine/maps.h"

#include "source/interpreter/machine/execution.h"
#include "source/interpreter/translate/scalar_translation.h"
#include "source/interpreter/values/affine_expressions.h"

namespace morph::interpreter {

namespace {

// `is_whole` is false for a part of an expression.
Slot EmitPart(Translator& translator, mlir::AffineExpr expression,
              unsigned dim_count, llvm::ArrayRef<Slot> inputs, bool is_whole) {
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
      EmitPart(translator, binary.getLHS(), dim_count, inputs, false);
  const Slot rhs =
      EmitPart(translator, binary.getRHS(), dim_count, inputs, false);
  const mlir::AffineExprKind kind = binary.getKind();
  Slots operands = {lhs, rhs};
  if (is_whole) llvm::append_range(operands, inputs);
  Instruction& instruction = translator.EmitSemantics(
      [=](Execution& execution) {
        Machine& machine = execution.machine();
        Value value = ApplyAffineOperator(machine, kind, execution.operand(0),
                                          execution.operand(1));
        if (is_whole && value.is_poison()) {
          // A part may have overflowed where the whole does not.
          llvm::SmallVector<Value> values;
          for (size_t index = 2; index < execution.operand_count(); ++index) {
            values.push_back(execution.operand(index));
          }
          value = EvaluateAffine(machine, expression, dim_count, values);
        }
        execution.SetResult(value);
      },
      operands, result);
  if (kind == mlir::AffineExprKind::Add || kind == mlir::AffineExprKind::Mul) {
    UseIntegerFastPath(
        instruction,
        kind == mlir::AffineExprKind::Add ? IntegerOp::kAdd : IntegerOp::kMul,
        {.no_signed_wrap = true}, kIndexWidth);
  }
  return result;
}

}  // namespace

Slot EmitAffineExpression(Translator& translator, mlir::AffineExpr expression,
                          unsigned dim_count, llvm::ArrayRef<Slot> inputs) {
  return EmitPart(translator, expression, dim_count, inputs, /*is_whole=*/true);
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
