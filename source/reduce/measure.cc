#include "source/reduce/measure.h"

#include <algorithm>

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/TypeSwitch.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/AffineMap.h"

namespace morph::reduce {
namespace {

// Small numbers count exactly, and large ones by their length.
int64_t Weight(const llvm::APInt& number) {
  const llvm::APInt magnitude = number.abs();
  return magnitude.getLimitedValue(1024) + magnitude.getActiveBits() +
         number.isNegative();
}

int64_t Weight(int64_t number) { return Weight(llvm::APInt(64, number, true)); }

int64_t Weight(const llvm::APFloat& number) {
  if (number.isPosZero()) return 0;
  if (number.isExactlyValue(1.0)) return 1;
  return number.isInteger() ? 2 : 3;
}

int64_t Weight(mlir::AffineMap map) {
  int64_t weight = 0;
  for (mlir::AffineExpr result : map.getResults()) {
    result.walk([&](mlir::AffineExpr part) {
      auto constant = llvm::dyn_cast<mlir::AffineConstantExpr>(part);
      weight += constant ? Weight(constant.getValue()) : 2048;
    });
  }
  return weight;
}

int64_t Weight(mlir::Type type) {
  auto shaped = llvm::dyn_cast<mlir::ShapedType>(type);
  if (!shaped || !shaped.hasRank()) return 0;
  int64_t weight = 0;
  for (const int64_t size : shaped.getShape()) weight += Weight(size);
  return weight;
}

int64_t Weight(mlir::Attribute attribute) {
  return llvm::TypeSwitch<mlir::Attribute, int64_t>(attribute)
      .Case<mlir::IntegerAttr, mlir::FloatAttr, mlir::AffineMapAttr>(
          [](auto held) { return Weight(held.getValue()); })
      .Case<mlir::arith::IntegerOverflowFlagsAttr,
            mlir::arith::FastMathFlagsAttr>(
          [](auto flags) { return static_cast<int64_t>(flags.getValue()); })
      .Case<mlir::DenseIntElementsAttr, mlir::DenseFPElementsAttr>(
          [](auto dense) -> int64_t {
            if (dense.isSplat()) {
              return Weight(dense.template getSplatValue<mlir::Attribute>());
            }
            return 2048 + dense.getNumElements();
          })
      .Default(int64_t{0});
}

}  // namespace

Size SizeOf(mlir::ModuleOp module) {
  Size size;
  module->walk([&](mlir::Operation* op) {
    size.ops += op->hasTrait<mlir::OpTrait::ConstantLike>() ? 2 : 5;
    // An operand that is a constant is simpler than one that is computed.
    for (mlir::Value operand : op->getOperands()) {
      mlir::Operation* source = operand.getDefiningOp();
      size.wiring +=
          source && source->hasTrait<mlir::OpTrait::ConstantLike>() ? 1 : 2;
    }
    size.wiring += op->getNumResults() + op->getNumSuccessors();
    for (mlir::Type type : op->getResultTypes()) size.shapes += Weight(type);
    for (mlir::Region& region : op->getRegions()) {
      for (mlir::Block& block : region) {
        size.wiring += 1 + 4 * block.getNumArguments();
        for (mlir::Type type : block.getArgumentTypes()) {
          size.shapes += Weight(type);
        }
      }
    }
    for (mlir::NamedAttribute attribute : op->getAttrDictionary()) {
      size.attributes += 1 + Weight(attribute.getValue());
    }
  });
  return size;
}

uint64_t HashOf(mlir::ModuleOp module) {
  llvm::DenseMap<const void*, unsigned> numbers;
  llvm::hash_code hash(0);
  const auto mix_number_of = [&](const void* thing) {
    hash = llvm::hash_combine(
        hash, numbers.try_emplace(thing, numbers.size()).first->second);
  };
  const auto mix_definitions = [&](mlir::ValueRange values) {
    for (mlir::Value value : values) {
      mix_number_of(value.getAsOpaquePointer());
      hash = llvm::hash_combine(hash, value.getType());
    }
  };
  module->walk([&](mlir::Operation* op) {
    hash = llvm::hash_combine(hash, op->getName(), op->getRawDictionaryAttrs(),
                              op->hashProperties());
    mix_number_of(op->getBlock());
    mix_definitions(op->getResults());
    for (mlir::Value operand : op->getOperands()) {
      mix_number_of(operand.getAsOpaquePointer());
    }
    for (mlir::Block* successor : op->getSuccessors()) mix_number_of(successor);
    for (mlir::Region& region : op->getRegions()) {
      for (mlir::Block& block : region) {
        mix_number_of(&block);
        mix_definitions(block.getArguments());
      }
    }
  });
  return hash;
}

}  // namespace morph::reduce
