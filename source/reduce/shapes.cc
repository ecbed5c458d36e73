#include <functional>
#include <set>

#include "llvm/ADT/SetVector.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "source/reduce/reductions.h"

namespace morph::reduce {
namespace {

// Dimensions of one size are usually tied together, so they change together.
struct Resize {
  llvm::SmallVector<int64_t> Of(llvm::ArrayRef<int64_t> sizes) const {
    return llvm::map_to_vector(
        sizes, [&](int64_t size) { return size == from ? to : size; });
  }

  mlir::ShapedType Of(mlir::ShapedType type) const {
    return type.hasRank() ? type.clone(Of(type.getShape())) : type;
  }

  // Bounds tend to be the size, and last indices one less.
  int64_t OfNumber(int64_t number) const {
    return number == from || number == from - 1 ? number - from + to : number;
  }

  int64_t from;
  int64_t to;
};

mlir::DenseElementsAttr CornerOf(mlir::DenseElementsAttr dense, Resize resize) {
  const mlir::ShapedType type = resize.Of(dense.getType());
  if (type == dense.getType()) return dense;
  if (dense.isSplat()) return dense.resizeSplat(type);
  const auto old_strides = mlir::computeStrides(dense.getType().getShape());
  const auto strides = mlir::computeStrides(type.getShape());
  const auto all = dense.getValues<mlir::Attribute>();
  llvm::SmallVector<mlir::Attribute> kept;
  for (int64_t i = 0; i < type.getNumElements(); ++i) {
    kept.push_back(
        all[mlir::linearize(mlir::delinearize(i, strides), old_strides)]);
  }
  return mlir::DenseElementsAttr::get(type, kept);
}

void ResizeTypes(mlir::ModuleOp module, Resize resize) {
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement(
      [&](mlir::ShapedType type) -> mlir::Type { return resize.Of(type); });
  replacer.addReplacement([&](mlir::DenseElementsAttr dense) {
    return std::pair<mlir::Attribute, mlir::WalkResult>(
        CornerOf(dense, resize), mlir::WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

void ResizeNumbers(mlir::Operation* op, Resize resize) {
  if (auto constant = llvm::dyn_cast<mlir::arith::ConstantIndexOp>(op)) {
    constant.setValueAttr(
        mlir::Builder(op).getIndexAttr(resize.OfNumber(constant.value())));
    return;
  }
  for (mlir::NamedAttribute attribute : op->getAttrDictionary()) {
    if (auto sizes =
            llvm::dyn_cast<mlir::DenseI64ArrayAttr>(attribute.getValue())) {
      op->setAttr(attribute.getName(),
                  mlir::DenseI64ArrayAttr::get(op->getContext(),
                                               resize.Of(sizes.asArrayRef())));
    }
    auto map = llvm::dyn_cast<mlir::AffineMapAttr>(attribute.getValue());
    if (!map) continue;
    llvm::DenseMap<mlir::AffineExpr, mlir::AffineExpr> numbers;
    for (const int64_t number : {resize.from, resize.from - 1}) {
      numbers[mlir::getAffineConstantExpr(number, op->getContext())] =
          mlir::getAffineConstantExpr(resize.OfNumber(number),
                                      op->getContext());
    }
    // A factor or a modulus of zero would not be a valid map.
    if (resize.to == 1 && !map.getValue().isConstant()) continue;
    op->setAttr(attribute.getName(),
                mlir::AffineMapAttr::get(
                    map.getValue().replace(numbers, map.getValue().getNumDims(),
                                           map.getValue().getNumSymbols())));
  }
}

std::set<int64_t, std::greater<>> DimensionsIn(mlir::ModuleOp module) {
  std::set<int64_t, std::greater<>> sizes;
  const auto add = [&](mlir::TypeRange types) {
    for (mlir::Type type : types) {
      auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
      if (!shaped || !shaped.hasRank()) continue;
      sizes.insert(shaped.getShape().begin(), shaped.getShape().end());
    }
  };
  module.walk([&](mlir::Operation* op) {
    add(op->getResultTypes());
    add(op->getOperandTypes());
  });
  return sizes;
}

}  // namespace

void ShrinkDimensions(mlir::Operation* op, Cut& cut) {
  if (op != cut.module()) return;
  for (const int64_t from : DimensionsIn(cut.module())) {
    if (from < 2) break;
    llvm::SetVector<int64_t> smaller;
    for (const int64_t to : {int64_t{1}, int64_t{2}, int64_t{4}, from / 2,
                             from - (from + 7) / 8}) {
      if (to < from) smaller.insert(to);
    }
    for (const int64_t to : smaller) {
      const bool with_numbers = cut.Take();
      if (!with_numbers && !cut.Take()) continue;
      ResizeTypes(cut.module(), {from, to});
      if (with_numbers) {
        op->walk(
            [&](mlir::Operation* each) { ResizeNumbers(each, {from, to}); });
      }
      break;
    }
  }
}

}  // namespace morph::reduce
