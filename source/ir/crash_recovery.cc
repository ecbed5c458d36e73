#include "source/ir/crash_recovery.h"

#include <utility>

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "source/ir/module_io.h"
#include "source/support/trap_signal.h"

namespace morph {
namespace {

int open_recovery_scopes = 0;

struct Crashes {
  llvm::StringSet<> op_names;
  std::vector<VerifierCrash> untaken;
};

Crashes& KeptCrashes() {
  static auto* const crashes = new Crashes;
  return *crashes;
}

// The innermost op whose own verification crashes.
mlir::Operation* FindCulprit(mlir::ModuleOp module) {
  mlir::Operation* culprit = module;
  module->walk([&](mlir::Operation* op) {
    if (Survives(
            [&] { (void)mlir::verify(op, /*verifyRecursively=*/false); })) {
      return mlir::WalkResult::advance();
    }
    culprit = op;
    return mlir::WalkResult::interrupt();
  });
  return culprit;
}

void KeepCrash(mlir::ModuleOp module) {
  mlir::Operation* op = FindCulprit(module);
  VerifierCrash crash = {.op_name = op->getName().getStringRef().str()};
  if (!KeptCrashes().op_names.insert(crash.op_name).second) return;
  Survives([&] {
    llvm::raw_string_ostream out(crash.op);
    op->print(out, mlir::OpPrintingFlags()
                       .printGenericOpForm()
                       .useLocalScope()
                       .skipRegions());
    crash.module = PrintModule(module, {.generic = true});
  });
  KeptCrashes().untaken.push_back(std::move(crash));
}

}  // namespace

bool Survives(llvm::function_ref<void()> action) {
  const CrashRecoveryScope recovery;
  return llvm::CrashRecoveryContext().RunSafely(action);
}

std::string TextOf(const mlir::Diagnostic& diagnostic) {
  std::string text = "a complaint that cannot be printed";
  Survives([&] { text = diagnostic.str(); });
  return text;
}

CrashRecoveryScope::CrashRecoveryScope() {
  if (open_recovery_scopes++ > 0) return;
  struct sigaction on_trap = {};
  sigaction(SIGTRAP, nullptr, &on_trap);
  llvm::CrashRecoveryContext::Enable();
  if (IsTakenSignal(SIGTRAP)) sigaction(SIGTRAP, &on_trap, nullptr);
}

CrashRecoveryScope::~CrashRecoveryScope() {
  if (--open_recovery_scopes == 0) llvm::CrashRecoveryContext::Disable();
}

bool VerifiesSafely(mlir::ModuleOp module) {
  const CrashRecoveryScope recovery;
  const mlir::ScopedDiagnosticHandler silence(module.getContext(),
                                              [](mlir::Diagnostic&) {});
  bool verifies = false;
  if (!Survives([&] { verifies = mlir::succeeded(mlir::verify(module)); })) {
    KeepCrash(module);
  }
  return verifies;
}

std::vector<VerifierCrash> TakeVerifierCrashes() {
  return std::exchange(KeptCrashes().untaken, {});
}

}  // namespace morph
