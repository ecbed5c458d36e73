#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_OBTAIN_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_OBTAIN_H_

#include "source/engine/fuzzer_context.h"

// How a preserving pass finds a value that is available before `point`, or has
// one made by transformations of their own. Each gives null when it cannot.

namespace morph {

// Known to equal the constant; it may be hidden from the compiler.
mlir::Value ObtainConstant(FuzzerContext& context, mlir::Operation* point,
                           mlir::TypedAttr value);
mlir::Value ObtainInteger(FuzzerContext& context, mlir::Operation* point,
                          mlir::Type type, int64_t value);
mlir::Value ObtainCondition(FuzzerContext& context, mlir::Operation* point,
                            bool value);

mlir::Value ObtainIrrelevant(FuzzerContext& context, mlir::Operation* point,
                             mlir::Type type);

// Of the type, and nothing more: it may be poison.
mlir::Value ObtainAnyValue(FuzzerContext& context, mlir::Operation* point,
                           mlir::Type type);

// Mostly sends the use through a synonym that a pass has just made for it.
void OfferSynonym(FuzzerContext& context, mlir::OpOperand& use,
                  mlir::Value synonym);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_OBTAIN_H_
