#ifndef SOURCE_IR_AFFINE_RULES_H_
#define SOURCE_IR_AFFINE_RULES_H_

#include "mlir/IR/Operation.h"

namespace morph {

// Whether some affine op may rely on the value, directly or through other ops,
// to be a dimension or a symbol. True when there are too many uses to tell.
bool FeedsAffineOp(mlir::Value value);
bool AnyFeedsAffineOp(mlir::ValueRange values);

// There, every index is a symbol, however it was computed.
bool IsAtTopOfAffineScope(mlir::Operation* op);

// Whether the use is a dimension or a symbol of an affine op.
bool IsAffineIndex(mlir::OpOperand& use);

// Whether the value could be a symbol, or a dimension, of an op at `point`.
bool IsAffineSymbolAt(mlir::Value value, mlir::Operation* point);
bool IsAffineDimensionAt(mlir::Value value, mlir::Operation* point);

// Whether every affine op stays valid when the use takes `value`.
bool KeepsAffineRules(mlir::OpOperand& use, mlir::Value value);

}  // namespace morph

#endif  // SOURCE_IR_AFFINE_RULES_H_
