// Rewrites that take one trait out of a program, to see if a bug needs it. Each
// returns whether it found any.

#ifndef SOURCE_ORACLE_CURES_H_
#define SOURCE_ORACLE_CURES_H_

#include "mlir/IR/BuiltinOps.h"

namespace morph {

// Folds to constants are not made, so that the rest of the program keeps its
// shape.
bool ForwardFoldedValues(mlir::ModuleOp module);

// This changes what the program does if an operand is negative.
bool MakeSignedOpsUnsigned(mlir::ModuleOp module);

// Gives a loop a copy of each initial value that is another of its operands
// too.
bool SeparateLoopOperands(mlir::ModuleOp module);

}  // namespace morph

#endif  // SOURCE_ORACLE_CURES_H_
