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

}  // namespace morph

#endif  // SOURCE_IR_TOUCH_VERIFIER_H_
