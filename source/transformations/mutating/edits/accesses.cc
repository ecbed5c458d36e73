#include "source/transformations/mutating/edits/accesses.h"

#include <optional>

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "protos/edits.pb.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/support/sites.h"
#include "source/transformations/support/vocabulary.h"

namespace morph::edits {
namespace {

mlir::Value ExpandSubscript(Editor& editor, mlir::AffineExpr expression,
                            const Access& access) {
  namespace arith = mlir::arith;
  if (auto number = llvm::dyn_cast<mlir::AffineConstantExpr>(expression)) {
    return editor.Create<arith::ConstantIndexOp>(number.getValue());
  }
  if (auto dimension = llvm::dyn_cast<mlir::AffineDimExpr>(expression)) {
    return access.operands[dimension.getPosition()];
  }
  if (auto symbol = llvm::dyn_cast<mlir::AffineSymbolExpr>(expression)) {
    return access.operands[access.map.getNumDims() + symbol.getPosition()];
  }
  const auto binary = llvm::cast<mlir::AffineBinaryOpExpr>(expression);
  const mlir::Value left = ExpandSubscript(editor, binary.getLHS(), access);
  const mlir::Value right = ExpandSubscript(editor, binary.getRHS(), access);
  switch (binary.getKind()) {
    case mlir::AffineExprKind::Add:
      return editor.Create<arith::AddIOp>(left, right);
    case mlir::AffineExprKind::Mul:
      return editor.Create<arith::MulIOp>(left, right);
    case mlir::AffineExprKind::FloorDiv:
      return editor.Create<arith::FloorDivSIOp>(left, right);
    case mlir::AffineExprKind::CeilDiv:
      return editor.Create<arith::CeilDivSIOp>(left, right);
    default:
      // Not `mod` for a negative dividend, but in the same range.
      return editor.Create<arith::RemUIOp>(left, right);
  }
}

// What an op that accesses the element has after the container.
llvm::SmallVector<mlir::Value> SubscriptOperands(Editor& editor,
                                                 const Access& access) {
  return access.affine ? access.operands : Subscripts(editor, access);
}

}  // namespace

llvm::SmallVector<mlir::Value> Subscripts(Editor& editor,
                                          const Access& access) {
  return llvm::map_to_vector(
      access.map.getResults(), [&](mlir::AffineExpr expression) {
        return ExpandSubscript(editor, expression, access);
      });
}

bool IsWrite(mlir::Operation* access) {
  return HasName(access, {"affine.store", "memref.store", "tensor.insert"});
}

std::optional<Access> AccessOf(mlir::Operation* op) {
  if (!HasName(op, kAccessNames)) return std::nullopt;
  const auto operands = op->getOperands().drop_front(IsWrite(op) ? 1 : 0);
  Access access = {.container = operands.front(),
                   .operands = operands.drop_front(),
                   .affine = op->getName().getDialectNamespace() == "affine"};
  access.map = access.affine
                   ? op->getAttrOfType<mlir::AffineMapAttr>("map").getValue()
                   : mlir::AffineMap::getMultiDimIdentityMap(
                         access.operands.size(), op->getContext());
  return access;
}

std::optional<Access> FindAccess(const IndexedModule& module,
                                 const protos::Element& element, bool affine,
                                 mlir::Operation* point) {
  const mlir::Value container = FindValueAt(module, element.container(), point);
  const auto map = llvm::dyn_cast_or_null<mlir::AffineMapAttr>(
      module.spelling().ParseAttribute(element.map()));
  if (!container || !map || !Vocabulary::At(point).is_standard()) {
    return std::nullopt;
  }
  Access access = {
      .container = container, .map = map.getValue(), .affine = affine};
  const mlir::Type type = container.getType();
  if (!(llvm::isa<mlir::MemRefType>(type) ||
        (!affine && llvm::isa<mlir::RankedTensorType>(type))) ||
      llvm::cast<mlir::ShapedType>(type).getRank() !=
          access.map.getNumResults() ||
      std::cmp_not_equal(element.operands_size(), access.map.getNumInputs())) {
    return std::nullopt;
  }
  for (const Id id : element.operands()) {
    const mlir::Value operand = FindValueAt(module, id, point);
    if (!operand || !operand.getType().isIndex()) return std::nullopt;
    const bool is_dimension = access.operands.size() < access.map.getNumDims();
    // The custom form cannot tell a value as a symbol from it as a dimension.
    if (affine &&
        !(is_dimension ? IsAffineDimensionAt(operand, point)
                       : IsAffineSymbolAt(operand, point) &&
                             !llvm::is_contained(
                                 llvm::ArrayRef(access.operands)
                                     .take_front(access.map.getNumDims()),
                                 operand))) {
      return std::nullopt;
    }
    access.operands.push_back(operand);
  }
  return access;
}

protos::Element NameElement(const IndexedModule& module, const Access& access) {
  protos::Element element;
  element.set_container(module.IdOf(access.container));
  element.set_map(module.spelling().Of(mlir::AffineMapAttr::get(access.map)));
  for (const mlir::Value operand : access.operands) {
    element.add_operands(module.IdOf(operand));
  }
  return element;
}

mlir::Value ReadElement(Editor& editor, mlir::Value container,
                        mlir::ValueRange subscripts) {
  if (llvm::isa<mlir::TensorType>(container.getType())) {
    return editor.Create<mlir::tensor::ExtractOp>(container, subscripts);
  }
  return editor.Create<mlir::memref::LoadOp>(container, subscripts);
}

mlir::Value Load(Editor& editor, const Access& access) {
  if (access.affine) {
    return editor.Create<mlir::affine::AffineLoadOp>(
        access.container, access.map, access.operands);
  }
  return ReadElement(editor, access.container,
                     SubscriptOperands(editor, access));
}

void Store(Editor& editor, const Access& access, mlir::Value value) {
  if (access.affine) {
    editor.Create<mlir::affine::AffineStoreOp>(value, access.container,
                                               access.map, access.operands);
  } else {
    editor.Create<mlir::memref::StoreOp>(value, access.container,
                                         SubscriptOperands(editor, access));
  }
}

void Readdress(Editor& editor, mlir::Operation* op, const Access& access) {
  editor.Before(op);
  llvm::SmallVector<mlir::Value> operands;
  if (IsWrite(op)) operands.push_back(op->getOperand(0));
  operands.push_back(access.container);
  llvm::append_range(operands, SubscriptOperands(editor, access));
  editor.Modify(op, [&] {
    op->setOperands(operands);
    if (access.affine) op->setAttr("map", mlir::AffineMapAttr::get(access.map));
  });
}

}  // namespace morph::edits
