#include "source/transformations/support/affine_forms.h"

#include <cstdint>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "protos/values.pb.h"
#include "source/facts/derivation.h"
#include "source/ir/affine_rules.h"
#include "source/ir/surroundings.h"
#include "source/transformations/support/obtain.h"

namespace morph {
namespace {

constexpr int kChanceToHideSymbol = 90;

mlir::Value ExpandInArith(Editor& editor, mlir::AffineExpr expression,
                          unsigned dimensions, mlir::ValueRange operands) {
  if (auto dimension = llvm::dyn_cast<mlir::AffineDimExpr>(expression)) {
    return operands[dimension.getPosition()];
  }
  if (auto symbol = llvm::dyn_cast<mlir::AffineSymbolExpr>(expression)) {
    return operands[dimensions + symbol.getPosition()];
  }
  if (auto constant = llvm::dyn_cast<mlir::AffineConstantExpr>(expression)) {
    return IndexConstant(editor, constant.getValue());
  }
  const auto binary = llvm::cast<mlir::AffineBinaryOpExpr>(expression);
  const mlir::Value left =
      ExpandInArith(editor, binary.getLHS(), dimensions, operands);
  const mlir::Value right =
      ExpandInArith(editor, binary.getRHS(), dimensions, operands);
  switch (binary.getKind()) {
    case mlir::AffineExprKind::Add:
      return editor.Create<mlir::arith::AddIOp>(left, right);
    case mlir::AffineExprKind::Mul:
      return editor.Create<mlir::arith::MulIOp>(left, right);
    case mlir::AffineExprKind::CeilDiv:
      return editor.Create<mlir::arith::CeilDivSIOp>(left, right);
    case mlir::AffineExprKind::FloorDiv:
      return editor.Create<mlir::arith::FloorDivSIOp>(left, right);
    default:
      // Unsigned, the sum cannot overflow.
      const mlir::Value remainder =
          editor.Create<mlir::arith::RemSIOp>(left, right);
      const mlir::Value positive =
          editor.Create<mlir::arith::AddIOp>(remainder, right);
      return editor.Create<mlir::arith::RemUIOp>(positive, right);
  }
}

}  // namespace

mlir::Value IndexConstant(Editor& editor, int64_t value) {
  return editor.Create<mlir::arith::ConstantOp>(
      editor.builder().getIndexAttr(value));
}

mlir::Value ExpandAffineExpression(Editor& editor, mlir::AffineMap map,
                                   unsigned result, mlir::ValueRange operands) {
  return ExpandInArith(editor, map.getResult(result), map.getNumDims(),
                       operands);
}

mlir::Value ExpandAffineExtreme(Editor& editor, mlir::AffineMap map,
                                mlir::ValueRange operands, bool smallest) {
  mlir::Value best = ExpandAffineExpression(editor, map, 0, operands);
  for (unsigned result = 1; result < map.getNumResults(); ++result) {
    const mlir::Value next =
        ExpandAffineExpression(editor, map, result, operands);
    best = editor
               .Create(smallest ? "arith.minsi" : "arith.maxsi", {best, next},
                       best.getType())
               ->getResult(0);
  }
  return best;
}

mlir::AffineMap WithNewSymbol(mlir::AffineMap map,
                              llvm::ArrayRef<mlir::AffineExpr> results) {
  return mlir::AffineMap::get(map.getNumDims(), map.getNumSymbols() + 1,
                              results, map.getContext());
}

mlir::Value ObtainSymbol(FuzzerContext& context, mlir::Operation* point,
                         int64_t value) {
  while (point && !IsAtTopOfAffineScope(point)) point = point->getParentOp();
  if (!IsEditable(context.module(), point)) return nullptr;
  const mlir::Value symbol = ObtainInteger(
      context, point, mlir::IndexType::get(point->getContext()), value);
  if (!symbol || !LiteralOf(symbol) ||
      !context.random().Percent(kChanceToHideSymbol)) {
    return symbol;
  }
  protos::HideConstant hide;
  hide.set_before(context.IdOf(point));
  hide.set_constant(context.IdOf(symbol));
  const Applied hidden = context.Apply(hide);
  return hidden ? hidden.value : symbol;
}

}  // namespace morph
