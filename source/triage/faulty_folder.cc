#include "source/triage/faulty_folder.h"

#include <string>

#include "mlir/IR/Builders.h"
#include "mlir/IR/OperationSupport.h"

namespace morph {
namespace {

// A fold's result may let an op above it fold, as in a loop.
constexpr int kMostRounds = 4;

bool Fold(mlir::Operation* op) {
  const mlir::OperationFingerPrint before(op);
  llvm::SmallVector<mlir::Value> results;
  if (mlir::failed(mlir::OpBuilder(op).tryFold(op, results))) return false;
  if (results.empty()) return before != mlir::OperationFingerPrint(op);
  op->replaceAllUsesWith(results);
  op->erase();
  return true;
}

// `fold` is to call Fold, and returns whether to go on.
void ForEachFold(mlir::ModuleOp module,
                 llvm::function_ref<bool(mlir::Operation*)> fold) {
  for (int round = 0; round < kMostRounds; ++round) {
    const mlir::WalkResult walk =
        module.getBody()->walk([&](mlir::Operation* op) {
          return op->hasTrait<mlir::OpTrait::ConstantLike>() || fold(op)
                     ? mlir::WalkResult::advance()
                     : mlir::WalkResult::interrupt();
        });
    if (walk.wasInterrupted()) return;
  }
}

}  // namespace

Culprit WrongFolder(mlir::ModuleOp module, const Reference& reference,
                    const Verdict& verdict) {
  // Never freed: broken IR may not survive that.
  const mlir::ModuleOp copy = module.clone();
  std::string before = PrintModule(copy);
  Culprit culprit;
  ForEachFold(copy, [&](mlir::Operation* op) {
    const std::string name = op->getName().getStringRef().str();
    if (!Fold(op)) return true;
    const bool valid = VerifyModule(copy).ok();
    const std::string after = PrintModule(copy, {.generic = !valid});
    const Verdict now = valid ? reference.Judge(copy) : Verdict();
    if (valid && !now.is_bug()) {
      before = after;
      return true;
    }
    if (valid ? now.reason == verdict.reason
              : verdict.kind != Verdict::Kind::kWrongCode) {
      culprit = {name, name, before, after};
    }
    return false;
  });
  return culprit;
}

Culprit CrashingFolder(mlir::ModuleOp module, const Verdict& verdict,
                       const Checker& checker) {
  if (llvm::none_of(verdict.stack, [](llvm::StringRef frame) {
        return frame.starts_with("mlir::Operation::fold");
      })) {
    return {};
  }
  const absl::StatusOr<ChildResult> child = RunForked(
      [&] {
        ForEachFold(module, [](mlir::Operation* op) {
          llvm::errs() << "\n\x01" << op->getName() << "\n";
          Fold(op);
          return true;
        });
        return std::string();
      },
      checker.options().limits());
  if (!child.ok() || child->end != ChildResult::End::kSignalled) return {};
  const std::string op =
      llvm::StringRef(child->err).rsplit('\x01').second.split('\n').first.str();
  return {.pattern = op, .op = op};
}

}  // namespace morph
