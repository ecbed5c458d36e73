#ifndef SOURCE_TRIAGE_HIDDEN_OPS_H_
#define SOURCE_TRIAGE_HIDDEN_OPS_H_

#include <optional>

#include "source/oracle/checker.h"

namespace morph {

// Whether the bug goes when the pipeline cannot see the ops of this name,
// because they are renamed for the time of the run. Nothing if that cannot be
// tried, as for ops with regions.
std::optional<bool> HidingCures(llvm::StringRef op_name, mlir::ModuleOp module,
                                const Reference& reference,
                                const Checker& checker);

}  // namespace morph

#endif  // SOURCE_TRIAGE_HIDDEN_OPS_H_
