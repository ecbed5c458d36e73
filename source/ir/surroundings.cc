#include "source/ir/surroundings.h"

#include "llvm/ADT/StringSwitch.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace morph {
namespace {

namespace scf = mlir::scf;

enum class BodyKind { kSequential, kParallel, kOther, kSealed };

BodyKind KindOfBody(mlir::Operation* op) {
  // The usual parents are told without reading their names.
  if (llvm::isa<scf::IfOp, scf::ForOp, mlir::affine::AffineForOp, scf::WhileOp,
                mlir::affine::AffineIfOp, scf::ExecuteRegionOp,
                scf::IndexSwitchOp, mlir::memref::AllocaScopeOp>(op)) {
    return BodyKind::kSequential;
  }
  return llvm::StringSwitch<BodyKind>(op->getName().getStringRef())
      .Cases({"scf.parallel", "scf.forall", "affine.parallel"},
             BodyKind::kParallel)
      .Cases({"linalg.generic", "linalg.map", "linalg.reduce"},
             BodyKind::kOther)
      // These omit their region in print, or fix what it holds.
      .StartsWith("linalg.", BodyKind::kSealed)
      .Cases(
          {"vector.mask", "scf.forall.in_parallel", "memref.generic_atomic_rmw",
           "llvm.mlir.global", "llvm.mlir.alias", "spirv.SpecConstantOperation",
           "emitc.expression"},
          BodyKind::kSealed)
      .Default(BodyKind::kOther);
}

}  // namespace

bool IsFamiliar(mlir::Operation* op) {
  return op->isRegistered() &&
         llvm::StringSwitch<bool>(op->getDialect()->getNamespace())
             .Cases({"arith", "scf", "cf", "func", "affine", "memref",
                     "builtin", "math", "index", "ub"},
                    true)
             .Default(false);
}

Surroundings Survey(const IndexedModule& module, mlir::Operation* op) {
  if (!op || !op->getParentOp() ||
      op->getParentOp()->hasTrait<mlir::OpTrait::SymbolTable>()) {
    return {};
  }
  Surroundings found = {
      .editable = true, .in_control_flow = true, .sequential = true};
  for (; mlir::Operation* parent = op->getParentOp(); op = parent) {
    const BodyKind kind = KindOfBody(parent);
    if (kind == BodyKind::kSealed || !module.IsReachable(op->getBlock())) {
      return {};
    }
    if (kind == BodyKind::kOther &&
        llvm::isa<mlir::FunctionOpInterface>(parent)) {
      found.function = parent;
      return found;
    }
    ++found.depth;
    found.sequential &= kind == BodyKind::kSequential;
    found.in_control_flow &= kind != BodyKind::kOther;
    found.in_alloca_scope |= llvm::isa<mlir::memref::AllocaScopeOp>(parent);
  }
  return found;
}

bool AllowsBranches(mlir::Region* region) {
  mlir::Operation* parent = region->getParentOp();
  if (!parent->isRegistered() || !mlir::mayHaveSSADominance(*region) ||
      parent->hasTrait<mlir::OpTrait::NoTerminator>()) {
    return false;
  }
  return !region->hasOneBlock() ||
         llvm::is_contained(
             {"func.func", "scf.execute_region", "llvm.func", "spirv.func"},
             parent->getName().getStringRef());
}

bool NeedsItsParent(mlir::Operation* op) {
  return op->mightHaveTrait<mlir::OpTrait::IsTerminator>() ||
         llvm::isa<mlir::SymbolOpInterface>(op) ||
         llvm::is_contained(
             {"linalg.index", "llvm.landingpad", "spirv.Variable"},
             op->getName().getStringRef());
}

}  // namespace morph
