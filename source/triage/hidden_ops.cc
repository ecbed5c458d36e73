#include "source/triage/hidden_ops.h"

#include "llvm/ADT/ScopeExit.h"
#include "mlir/IR/Builders.h"

namespace morph {
namespace {

constexpr llvm::StringLiteral kHiddenName = "morph_hidden.op";

// False if there is an op that only makes sense under its own name.
bool Rename(mlir::ModuleOp module, llvm::StringRef from, llvm::StringRef to) {
  const mlir::WalkResult walk = module.walk([&](mlir::Operation* op) {
    if (op->getName().getStringRef() != from)
      return mlir::WalkResult::advance();
    if (op->getNumRegions() || op->hasTrait<mlir::OpTrait::IsTerminator>()) {
      return mlir::WalkResult::interrupt();
    }
    op->replaceAllUsesWith(mlir::OpBuilder(op).create(mlir::OperationState(
        op->getLoc(), to, op->getOperands(), op->getResultTypes(),
        op->getAttrDictionary().getValue())));
    op->erase();
    return mlir::WalkResult::advance();
  });
  return !walk.wasInterrupted();
}

}  // namespace

std::optional<bool> HidingCures(llvm::StringRef op_name, mlir::ModuleOp module,
                                const Reference& reference,
                                const Checker& checker) {
  mlir::MLIRContext& context = checker.context();
  const llvm::scope_exit restore(
      [&, allowed = context.allowsUnregisteredDialects()] {
        context.allowUnregisteredDialects(allowed);
      });
  context.allowUnregisteredDialects();
  const OwnedModule hidden = module.clone();
  if (!Rename(*hidden, op_name, kHiddenName) || !VerifyModule(*hidden).ok()) {
    return std::nullopt;
  }
  const absl::StatusOr<Verdict> blind = checker.Check(*hidden, reference);
  if (blind.ok() && blind->is_bug()) return false;
  const absl::StatusOr<OwnedModule> result = checker.Compile(*hidden);
  if (!result.ok() || !Rename(**result, kHiddenName, op_name) ||
      !VerifyModule(**result).ok()) {
    return std::nullopt;
  }
  return !reference.Judge(**result).is_bug();
}

}  // namespace morph
