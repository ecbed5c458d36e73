// Affine maps as instructions.

#ifndef SOURCE_INTERPRETER_DIALECTS_AFFINE_MAPS_H_
#define SOURCE_INTERPRETER_DIALECTS_AFFINE_MAPS_H_

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/ValueRange.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter {

// Emits the computation of `expression`, and returns the slot that holds it.
// `inputs` holds `dim_count` dimensions, then the symbols.
Slot EmitAffineExpression(Translator& translator, mlir::AffineExpr expression,
                          unsigned dim_count, llvm::ArrayRef<Slot> inputs);

// The same for each result of `map`.
Slots EmitAffineMap(Translator& translator, mlir::AffineMap map,
                    mlir::ValueRange operands);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_DIALECTS_AFFINE_MAPS_H_
