#ifndef SOURCE_IR_SCHEDULE_H_
#define SOURCE_IR_SCHEDULE_H_

#include "mlir/IR/BuiltinOps.h"

namespace morph {

// A schedule says, in the transform dialect, what to do to the program that it
// shares a module with.

inline constexpr llvm::StringLiteral kScheduleName = "__transform_main";

// Null if the module has none.
mlir::Operation* FindSchedule(mlir::ModuleOp module);

// Whether the op is, or lies in, a named sequence of transforms.
bool IsPartOfSchedule(mlir::Operation* op);

}  // namespace morph

#endif  // SOURCE_IR_SCHEDULE_H_
