#ifndef SOURCE_IR_TOUCH_VERIFIER_H_
#define SOURCE_IR_TOUCH_VERIFIER_H_

#include "llvm/ADT/ArrayRef.h"
#include "source/ir/indexed_module.h"

namespace morph {

// Runs the verifiers of the ops, and of the ancestors that may have rules about
// them, at a cost that does not grow with the module. It prints nothing, and
// does not check dominance.
bool VerifyTouched(const IndexedModule& module,
                   llvm::ArrayRef<mlir::Operation*> touched);

// Runs a verifier, parser or printer on IR that its authors may not have
// foreseen. A crash counts as failure.
bool SurvivesAndPasses(llvm::function_ref<bool()> check);

// While one lives, SurvivesAndPasses need not set up its signal handlers anew.
// No pass pipeline may run meanwhile, since its crashes have another handler.
class CrashRecoveryScope {
 public:
  CrashRecoveryScope();
  ~CrashRecoveryScope();
  CrashRecoveryScope(const CrashRecoveryScope&) = delete;
  CrashRecoveryScope& operator=(const CrashRecoveryScope&) = delete;
};

}  // namespace morph

#endif  // SOURCE_IR_TOUCH_VERIFIER_H_
