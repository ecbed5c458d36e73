#include "source/transformations/preserving/control_flow/pure_ops.h"

#include "llvm/ADT/SetVector.h"
#include "mlir/Transforms/RegionUtils.h"
#include "source/ir/affine_rules.h"
#include "source/transformations/support/divisions.h"
#include "source/transformations/support/vocabulary.h"

namespace morph {

bool IsDivision(mlir::Operation* op) {
  return HasName(op, kArithDivisions) || HasName(op, kIndexDivisions) ||
         HasName(op, kLlvmDivisions);
}

bool IsRepeatable(mlir::Operation* op) {
  if (!op || !op->isRegistered() || op->getNumResults() != 1 ||
      llvm::isa<mlir::TensorType>(op->getResult(0).getType())) {
    return false;
  }
  return llvm::is_contained({"arith", "index", "math"},
                            op->getName().getDialectNamespace()) ||
         IsDivision(op) ||
         HasName(op, {"llvm.add",
                      "llvm.sub",
                      "llvm.mul",
                      "llvm.and",
                      "llvm.or",
                      "llvm.xor",
                      "llvm.shl",
                      "llvm.lshr",
                      "llvm.ashr",
                      "llvm.icmp",
                      "llvm.select",
                      "llvm.zext",
                      "llvm.sext",
                      "llvm.trunc",
                      "llvm.mlir.constant",
                      "vector.broadcast",
                      "vector.shuffle",
                      "vector.shape_cast",
                      "vector.transpose",
                      "vector.from_elements"});
}

bool IsTotal(mlir::Operation* op) {
  return IsRepeatable(op) && !IsDivision(op) && !HasName(op, {"math.ipowi"});
}

bool NumbersASubscript(mlir::Value old, mlir::Value fresh) {
  mlir::Operation* definition = fresh.getDefiningOp();
  return definition && definition->getNumResults() > 1 &&
         llvm::any_of(old.getUses(), IsAffineIndex);
}

llvm::SmallVector<mlir::Value> InputsOf(llvm::ArrayRef<mlir::Operation*> ops) {
  llvm::SetVector<mlir::Value> inputs;
  for (mlir::Operation* op : ops) {
    inputs.insert_range(op->getOperands());
    mlir::getUsedValuesDefinedAbove(op->getRegions(), inputs);
  }
  inputs.remove_if([&](mlir::Value input) {
    return llvm::is_contained(ops, input.getDefiningOp());
  });
  return llvm::to_vector(inputs);
}

}  // namespace morph
