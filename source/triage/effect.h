#ifndef SOURCE_TRIAGE_EFFECT_H_
#define SOURCE_TRIAGE_EFFECT_H_

#include <cstdint>

#include "source/oracle/checker.h"

namespace morph {

// How a miscompiled program's run departs from the input's. Two mistakes of one
// pass seldom have the same effect.
enum class Effect : uint8_t {
  kUnknown,
  kRunsDeadCode,
  kRepeatsOps,
  kSkipsOps,
  kReordersOps,
  kComputesWrongly,
};

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Effect);
// "ops run in another order"; empty if it is unknown.
llvm::StringRef Describe(Effect effect);

// Follows the module's ops through the pipeline by their locations, and counts
// how often each runs before and after.
Effect MeasureEffect(mlir::ModuleOp module, const Reference& reference,
                     const Checker& checker);

}  // namespace morph

#endif  // SOURCE_TRIAGE_EFFECT_H_
