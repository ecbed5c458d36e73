#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_CONVERSIONS_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_CONVERSIONS_H_

#include "source/ir/editor.h"

namespace morph::edits {

// An index, a signless integer of 1 to 64 bits, f16, f32 or f64.
bool IsConvertible(mlir::Type element);

// Casts a scalar, a vector or a tensor to another element type, where new ops
// go. Both element types are convertible.
mlir::Value ConvertNumber(Editor& editor, mlir::Value value, mlir::Type element,
                          bool is_unsigned = false);

// The scalar that those casts give; what does not fit is wrapped or clamped.
mlir::TypedAttr ConvertNumber(mlir::TypedAttr scalar, mlir::Type element);

// The shape of `type`, if it has one, with another element type.
mlir::Type WithElementType(mlir::Type type, mlir::Type element);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_CONVERSIONS_H_
