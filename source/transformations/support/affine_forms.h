#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_AFFINE_FORMS_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_AFFINE_FORMS_H_

#include <cstdint>

#include "source/engine/fuzzer_context.h"

namespace morph {

mlir::Value IndexConstant(Editor& editor, int64_t value);

// Computes a result of the map with `arith` ops.
mlir::Value ExpandAffineExpression(Editor& editor, mlir::AffineMap map,
                                   unsigned result, mlir::ValueRange operands);
// The same for the smallest, or the largest, of its results.
mlir::Value ExpandAffineExtreme(Editor& editor, mlir::AffineMap map,
                                mlir::ValueRange operands, bool smallest);

// A map of `results` over the inputs of `map` and one more symbol, the last.
mlir::AffineMap WithNewSymbol(mlir::AffineMap map,
                              llvm::ArrayRef<mlir::AffineExpr> results);

// An index of that value which is an affine symbol at `point`, and is mostly
// hidden from the compiler; or null.
mlir::Value ObtainSymbol(FuzzerContext& context, mlir::Operation* point,
                         int64_t value);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_AFFINE_FORMS_H_
