#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_EVALUATION_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_EVALUATION_H_

#include "mlir/IR/BuiltinAttributes.h"
#include "source/transformations/preserving/arithmetic/scalar_ops.h"

namespace morph {

// The result of an op that ScalarDialect::NameOf accepts for these operands,
// all of one type. Null if it is undefined, poison, a NaN or an open choice, or
// if a vector is long. MLIR's folders are under test, so they are not asked.
mlir::TypedAttr EvaluateScalarOp(Scalar::Op op,
                                 llvm::ArrayRef<mlir::TypedAttr> operands,
                                 mlir::Type to = nullptr);

// The predicate of an integer comparison, for llvm::ConstantRange.
llvm::CmpInst::Predicate LlvmPredicateOf(Scalar::Op comparison);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_ARITHMETIC_EVALUATION_H_
