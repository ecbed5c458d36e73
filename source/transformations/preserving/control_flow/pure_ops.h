#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_PURE_OPS_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_PURE_OPS_H_

#include "mlir/IR/Operation.h"

namespace morph {

// Which ops may move is listed here, because MLIR's own answers are under test.

bool IsDivision(mlir::Operation* op);

// Whether the op has one result, no tensor, that depends on its operands alone,
// and has no effect but, perhaps, undefined behaviour.
bool IsRepeatable(mlir::Operation* op);

// Whether it is repeatable, and defined for all operands. It may give poison.
bool IsTotal(mlir::Operation* op);

// Whether an affine subscript that takes `fresh` for `old` would print as
// `%r#1`, which MLIR 22 cannot parse.
bool NumbersASubscript(mlir::Value old, mlir::Value fresh);

// The values from outside that the ops use, in the order of their first use.
llvm::SmallVector<mlir::Value> InputsOf(llvm::ArrayRef<mlir::Operation*> ops);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_PURE_OPS_H_
