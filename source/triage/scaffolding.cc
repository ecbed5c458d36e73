#include "source/triage/scaffolding.h"

#include <set>

#include "llvm/ADT/STLExtras.h"

namespace morph {

bool IsScaffolding(mlir::Operation* op) {
  return op->hasTrait<mlir::OpTrait::ConstantLike>() ||
         (op->hasTrait<mlir::OpTrait::IsTerminator>() &&
          !op->getNumSuccessors()) ||
         // What drivers and the reducer write.
         llvm::is_contained(
             {"builtin.module", "func.func", "func.call", "vector.print",
              "memref.global", "memref.get_global", "memref.alloc",
              "memref.alloca", "memref.dealloc", "memref.load", "arith.bitcast",
              "tensor.empty", "tensor.extract", "vector.extract"},
             op->getName().getStringRef());
}

std::vector<std::string> TellingOps(mlir::ModuleOp module) {
  std::set<std::string> names;
  module.walk([&](mlir::Operation* op) {
    if (!IsScaffolding(op)) names.insert(op->getName().getStringRef().str());
  });
  return {names.begin(), names.end()};
}

}  // namespace morph
