#include "llvm/ADT/SetVector.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "source/reduce/reductions.h"

namespace morph::reduce {
namespace {

// Numbers nearer to zero, the boldest first. A large number is not walked down
// by halves: it would take a test for each bit to say nothing more.
llvm::SetVector<int64_t> SmallerNumbers(int64_t number) {
  llvm::SetVector<int64_t> smaller;
  if (number == 0) return smaller;
  smaller.insert(0);
  if (number != 1) smaller.insert(1);
  if (number < -1) smaller.insert(-1);
  if (number > 2) smaller.insert(2);
  if (number > -4096 && number < 4096) smaller.insert(number / 2);
  if (number > 1 && number <= 8) smaller.insert(number - 1);
  return smaller;
}

llvm::SmallVector<mlir::Attribute> SimplerConstants(mlir::TypedAttr constant) {
  llvm::SetVector<int64_t> numbers(llvm::from_range,
                                   llvm::ArrayRef<int64_t>{0, 1});
  if (auto integer = llvm::dyn_cast<mlir::IntegerAttr>(constant)) {
    numbers =
        SmallerNumbers(integer.getValue().trySExtValue().value_or(INT64_MAX));
  }
  llvm::SmallVector<mlir::Attribute> simpler;
  for (const int64_t number : numbers) {
    const mlir::TypedAttr other = NumberOfType(constant.getType(), number);
    if (other == constant) break;
    if (other) simpler.push_back(other);
  }
  auto dense = llvm::dyn_cast<mlir::DenseElementsAttr>(constant);
  if (dense && !dense.isSplat() && !dense.empty()) {
    simpler.push_back(mlir::DenseElementsAttr::get(
        dense.getType(), *dense.value_begin<mlir::Attribute>()));
  }
  return simpler;
}

// The attribute without its flags, or null if it is not a set of flags.
mlir::Attribute WithoutFlags(mlir::Attribute flags) {
  if (llvm::isa<mlir::arith::FastMathFlagsAttr>(flags)) {
    return mlir::arith::FastMathFlagsAttr::get(
        flags.getContext(), mlir::arith::FastMathFlags::none);
  }
  if (llvm::isa<mlir::arith::IntegerOverflowFlagsAttr>(flags)) {
    return mlir::arith::IntegerOverflowFlagsAttr::get(
        flags.getContext(), mlir::arith::IntegerOverflowFlags::none);
  }
  return nullptr;
}

llvm::SmallVector<mlir::AffineExpr> SimplerExpressions(mlir::AffineExpr whole) {
  if (llvm::isa<mlir::AffineConstantExpr>(whole)) return {};
  llvm::SmallVector<mlir::AffineExpr> simpler = {
      mlir::getAffineConstantExpr(0, whole.getContext())};
  if (auto binary = llvm::dyn_cast<mlir::AffineBinaryOpExpr>(whole)) {
    simpler.append({binary.getLHS(), binary.getRHS()});
  }
  return simpler;
}

// Frees what computed the operands that the map no longer mentions.
void DropUnusedMapOperands(mlir::Operation* op, mlir::AffineMap map, Cut& cut) {
  if (!llvm::isa<mlir::affine::AffineReadOpInterface,
                 mlir::affine::AffineWriteOpInterface,
                 mlir::affine::AffineApplyOp>(op)) {
    return;
  }
  const unsigned first = op->getNumOperands() - map.getNumInputs();
  llvm::SmallVector<mlir::Value> operands(op->getOperands().drop_front(first));
  for (mlir::Value operand : operands) cut.Suspect(operand);
  mlir::affine::canonicalizeMapAndOperands(&map, &operands);
  op->setOperands(first, op->getNumOperands() - first, operands);
  op->setAttr("map", mlir::AffineMapAttr::get(map));
}

}  // namespace

void DropAttributes(mlir::Operation* op, Cut& cut) {
  for (mlir::NamedAttribute attribute : op->getAttrDictionary()) {
    const mlir::StringAttr name = attribute.getName();
    if (const mlir::Attribute plain = WithoutFlags(attribute.getValue())) {
      if (plain != attribute.getValue() && cut.Take()) op->setAttr(name, plain);
      continue;
    }
    // Many inherent attributes must be there for the verifier not to crash.
    const bool optional =
        op->getDiscardableAttr(name) ||
        llvm::isa<mlir::UnitAttr>(attribute.getValue()) ||
        llvm::is_contained({"alignment", "arg_attrs", "res_attrs"},
                           name.getValue());
    if (!optional || !cut.Take()) continue;
    if (!op->removeDiscardableAttr(name)) op->setInherentAttr(name, nullptr);
  }
}

void SimplifyAffineMaps(mlir::Operation* op, Cut& cut) {
  for (mlir::NamedAttribute attribute : op->getAttrDictionary()) {
    auto held = llvm::dyn_cast<mlir::AffineMapAttr>(attribute.getValue());
    if (!held) continue;
    const mlir::AffineMap map = held.getValue();
    const auto set = [&](mlir::AffineMap simpler) {
      op->setAttr(attribute.getName(), mlir::AffineMapAttr::get(simpler));
      DropUnusedMapOperands(op, simpler, cut);
    };
    const bool is_bound =
        llvm::isa<mlir::affine::AffineForOp, mlir::affine::AffineMinOp,
                  mlir::affine::AffineMaxOp>(op);
    for (auto [i, result] : llvm::enumerate(map.getResults())) {
      if (is_bound && map.getNumResults() > 1 && cut.Take()) {
        return set(map.dropResult(i));
      }
      for (mlir::AffineExpr simpler : SimplerExpressions(result)) {
        if (cut.Take()) return set(map.dropResult(i).insertResult(simpler, i));
      }
    }
  }
}

// The bounds of other loops are constants, which shrink as such.
void ShrinkLoopBounds(mlir::Operation* op, Cut& cut) {
  auto loop = llvm::dyn_cast<mlir::affine::AffineForOp>(op);
  if (!loop) return;
  for (mlir::Value operand : loop.getControlOperands()) cut.Suspect(operand);
  if (loop.getStepAsInt() != 1 && cut.Take()) loop.setStep(1);
  if ((!loop.hasConstantLowerBound() || loop.getConstantLowerBound() != 0) &&
      cut.Take()) {
    loop.setConstantLowerBound(0);
  }
  const int64_t upper =
      loop.hasConstantUpperBound() ? loop.getConstantUpperBound() : 8;
  for (const int64_t smaller : SmallerNumbers(upper)) {
    if (cut.Take()) return loop.setConstantUpperBound(smaller);
  }
}

void ShrinkConstants(mlir::Operation* op, Cut& cut) {
  if (!IsConstant(op) && !llvm::isa<mlir::memref::GlobalOp>(op)) return;
  const llvm::StringRef name = IsConstant(op) ? "value" : "initial_value";
  auto constant = op->getAttrOfType<mlir::TypedAttr>(name);
  if (!constant) return;
  for (mlir::Attribute simpler : SimplerConstants(constant)) {
    if (cut.Take()) return op->setAttr(name, simpler);
  }
}

}  // namespace morph::reduce
