#include "source/ir/touch_verifier.h"

#include "llvm/ADT/SetVector.h"
#include "mlir/IR/Diagnostics.h"
#include "source/ir/crash_recovery.h"
#include "source/ir/surroundings.h"

namespace morph {
namespace {

// The verifier of an isolated op walks all of it. In a larger module, such an
// op waits for the verification of the whole.
constexpr size_t kMostOpsToVerifyIsolatedOps = 2000;

bool RunVerifiers(llvm::ArrayRef<mlir::Operation*> ops, bool small_module) {
  for (mlir::Operation* op : ops) {
    if (mlir::failed(op->getName().verifyInvariants(op))) return false;
  }
  // As in MLIR, these may assume that the checks above passed.
  for (mlir::Operation* op : ops) {
    if (op->getNumRegions() &&
        op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>() &&
        (!small_module || IsFamiliar(op))) {
      continue;
    }
    if (mlir::failed(op->getName().verifyRegionInvariants(op))) return false;
  }
  return true;
}

}  // namespace

bool VerifyTouched(const IndexedModule& module,
                   llvm::ArrayRef<mlir::Operation*> touched) {
  llvm::SmallSetVector<mlir::Operation*, 16> ops(touched.begin(),
                                                 touched.end());
  mlir::Operation* last_parent = nullptr;
  for (mlir::Operation* op : touched) {
    mlir::Operation* parent = op->getParentOp();
    if (parent && !op->getNextNode() && !op->getNumSuccessors() &&
        !parent->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>()) {
      ops.insert(parent);
    }
    if (std::exchange(last_parent, parent) == parent) continue;
    for (; parent; parent = parent->getParentOp()) {
      if (!IsFamiliar(parent)) ops.insert(parent);
    }
  }
  const mlir::ScopedDiagnosticHandler silence(module.context(),
                                              [](mlir::Diagnostic&) {});
  bool passed = false;
  const auto verify = [&] {
    passed = RunVerifiers(ops.getArrayRef(),
                          module.ops().size() <= kMostOpsToVerifyIsolatedOps);
  };
  if (!Survives(verify)) {
    // It is a bug only if it also happens after all the checks that MLIR would
    // have made first.
    VerifiesSafely(module.root());
  }
  return passed;
}

}  // namespace morph
