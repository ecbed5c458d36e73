// The rounding mode and exception flags of a run, and an op's fast-math flags.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_FLOAT_ENVIRONMENT_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_FLOAT_ENVIRONMENT_H_

#include <optional>

#include "llvm/ADT/APFloat.h"
#include "mlir/IR/Operation.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter::llvm_dialect {

struct FloatEnvironment {
  llvm::RoundingMode rounding = llvm::RoundingMode::NearestTiesToEven;
  // Sets of `APFloat::opStatus`: the exceptions that have been raised, and
  // those that an op without strict exception behaviour may have raised.
  unsigned raised = 0;
  unsigned maybe_raised = 0;
  // Whether the module can change or read the above, once that is known.
  std::optional<bool> is_accessed;
};

inline constexpr unsigned kAllFloatExceptions = 0x1f;

// The format of `type`, which is null if that holds no floats, and the
// fast-math flags of `op`.
FloatMode ModeOf(mlir::Type type, mlir::Operation* op);

// Precedes an op that rounds but is not constrained. It is undefined under
// another rounding mode than the default, and may raise any exception.
void EmitDefaultEnvironmentCheck(Translator& translator);

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_FLOAT_ENVIRONMENT_H_
