// Shapes that reduction seldom leaves in a program unless its bug needs them.

#ifndef SOURCE_ORACLE_RARE_SHAPES_H_
#define SOURCE_ORACLE_RARE_SHAPES_H_

#include "mlir/IR/BuiltinOps.h"

namespace morph {

// Whether a loop's constant upper bound is below its lower one.
bool HasReversedBounds(mlir::ModuleOp module);

bool HasZeroStep(mlir::ModuleOp module);

bool HasUnreachableBlock(mlir::ModuleOp module);

}  // namespace morph

#endif  // SOURCE_ORACLE_RARE_SHAPES_H_
