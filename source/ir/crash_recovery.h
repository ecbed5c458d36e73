#ifndef SOURCE_IR_CRASH_RECOVERY_H_
#define SOURCE_IR_CRASH_RECOVERY_H_

#include <string>
#include <vector>

#include "llvm/ADT/STLFunctionalExtras.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"

namespace morph {

// Runs code of MLIR's on IR that its authors may not have foreseen. False if it
// crashed; what it was changing is then unsafe to use or destroy.
bool Survives(llvm::function_ref<void()> action);

// For a handler. Printing what a broken op holds may crash, and to recover
// further out would leave the context's diagnostics locked for every fork.
std::string TextOf(const mlir::Diagnostic& diagnostic);

// While one lives, Survives need not set up its signal handlers anew. No pass
// pipeline may run meanwhile, since its crashes have another handler.
class CrashRecoveryScope {
 public:
  CrashRecoveryScope();
  ~CrashRecoveryScope();
  CrashRecoveryScope(const CrashRecoveryScope&) = delete;
  CrashRecoveryScope& operator=(const CrashRecoveryScope&) = delete;
};

// Whether the module verifies. It prints nothing. A crash counts as failure,
// and is kept for TakeVerifierCrashes.
bool VerifiesSafely(mlir::ModuleOp module);

// A verifier must refuse what it cannot accept, so its crash is a bug.
struct VerifierCrash {
  std::string op_name;
  // These two are in the generic form; the op's regions are left out.
  std::string op;
  std::string module;
};

// This process's crashes since the last call. Only the first for each name of
// an op is ever kept.
std::vector<VerifierCrash> TakeVerifierCrashes();

}  // namespace morph

#endif  // SOURCE_IR_CRASH_RECOVERY_H_
