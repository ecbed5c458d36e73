#include "source/interpreter/dialects/tosa/operands.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "source/interpreter/dialects/tosa/numbers.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter::tosa {

Shape IntegersOf(mlir::Operation* op, llvm::StringRef attribute) {
  if (auto narrow = op->getAttrOfType<mlir::DenseI32ArrayAttr>(attribute)) {
    return Shape(narrow.asArrayRef());
  }
  return Shape(
      op->getAttrOfType<mlir::DenseI64ArrayAttr>(attribute).asArrayRef());
}

int64_t AxisOf(mlir::Operation* op) {
  return op->getAttrOfType<mlir::IntegerAttr>("axis").getInt();
}

bool IsSet(mlir::Operation* op, llvm::StringRef attribute) {
  const auto flag = op->getAttrOfType<mlir::BoolAttr>(attribute);
  return flag && flag.getValue();
}

bool IgnoresNans(mlir::Operation* op) {
  auto mode = op->getAttrOfType<mlir::tosa::NanPropagationModeAttr>("nan_mode");
  return mode && mode.getValue() == mlir::tosa::NanPropagationMode::IGNORE;
}

bool IsBilinear(mlir::Operation* op) {
  return llvm::cast<mlir::tosa::ResizeOp>(op).getMode() ==
         mlir::tosa::ResizeMode::BILINEAR;
}

Rounding RoundingOf(mlir::Operation* op) {
  switch (op->getAttrOfType<mlir::tosa::RoundingModeAttr>("rounding_mode")
              .getValue()) {
    case mlir::tosa::RoundingMode::SINGLE_ROUND:
      return Rounding::kSingle;
    case mlir::tosa::RoundingMode::DOUBLE_ROUND:
      return Rounding::kDouble;
    case mlir::tosa::RoundingMode::INEXACT_ROUND:
      return Rounding::kInexact;
  }
  llvm_unreachable("unknown rounding mode");
}

bool Require(Machine& machine, bool holds, const llvm::Twine& what) {
  return holds ? !machine.stopped()
               : machine.Undefined(UndefinedKind::kInvalidOperand,
                                   "TOSA requires " + what);
}

bool HasRank(Execution& execution, size_t operand, size_t rank) {
  const llvm::ArrayRef<int64_t> shape = execution.operand(operand).shape();
  return Require(
      execution.machine(),
      shape.size() == rank && !llvm::is_contained(shape, 0),
      "a tensor of rank " + llvm::Twine(rank) + " that is not empty");
}

bool HasAxis(Execution& execution, size_t operand, int64_t axis) {
  const size_t rank = execution.operand(operand).shape().size();
  return HasRank(execution, operand, rank) &&
         Require(execution.machine(), axis >= 0 && axis < rank,
                 "an axis within the rank");
}

Value OnlyElement(Execution& execution, size_t operand) {
  const llvm::ArrayRef<Value> elements = execution.operand(operand).elements();
  return Require(execution.machine(), elements.size() == 1,
                 "a tensor of one element")
             ? elements.front()
             : Value();
}

Shape ExtentsOf(Execution& execution, size_t operand) {
  const Value& shape = execution.operand(operand);
  execution.machine().Observe(shape, UndefinedKind::kPoisonOperand);
  Shape extents;
  for (const Value& extent : shape.elements()) {
    execution.machine().Observe(extent, UndefinedKind::kPoisonOperand);
    extents.push_back(extent.signed_bits());
  }
  return extents;
}

Value ZeroPoint(Execution& execution, size_t operand) {
  Value zero_point = OnlyElement(execution, operand);
  if (execution.stopped()) return {};
  const Element element = Element::Of(execution.op()->getOperand(operand));
  Require(execution.machine(),
          element.format ? zero_point.ToFloat(*element.format).isZero()
                         : element.width == 8 || zero_point.bits() == 0,
          "a zero point of zero");
  return zero_point;
}

}  // namespace morph::interpreter::tosa
