#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_KNOWN_VALUES_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_KNOWN_VALUES_H_

#include "source/transformations/preserving/arithmetic/scalar_ops.h"

// How passes compute with known values, and make the program depend on the
// result. Each gives null, or does nothing, when it is given null or a step
// does not apply.

namespace morph {

// A use of a scalar or vector that could take a value computed just before it.
mlir::OpOperand* RandomArithmeticUse(FuzzerContext& context);

// A new constant op. Unlike ObtainConstant, it never reuses a computed value.
mlir::Value AddLiteral(FuzzerContext& context, mlir::Operation* before,
                       mlir::TypedAttr value);
// The same, hidden from the compiler where that is possible.
mlir::Value AddHiddenLiteral(FuzzerContext& context, mlir::Operation* before,
                             mlir::TypedAttr value);

// Applies ComputeKnownValue.
mlir::Value ComputeKnown(FuzzerContext& context, mlir::Operation* before,
                         Scalar::Op op, llvm::ArrayRef<mlir::Value> operands,
                         mlir::Type to = nullptr, mlir::Value equals = nullptr);

// Sends the use through a synonym that is wrong if the known value is.
void MakeUseDependOn(FuzzerContext& context, mlir::OpOperand& use,
                     mlir::Value known);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_KNOWN_VALUES_H_
