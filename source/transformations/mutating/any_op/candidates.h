#ifndef SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_CANDIDATES_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_CANDIDATES_H_

#include "source/engine/random.h"
#include "source/ir/spelling.h"
#include "source/transformations/mutating/any_op/op_definitions.h"

// Types and attributes to try on an op. Each function gives null at times.

namespace morph::any_op {

struct Drawer {
  mlir::MLIRContext& context;
  Spelling& spelling;
  Random& random;
};

mlir::Type DrawType(Drawer drawer, mlir::RegisteredOperationName op);
mlir::Type DrawScalarType(Drawer drawer);
// One that differs in its elements, a size, its layout or its kind of shape.
mlir::Type DrawTypeNear(Drawer drawer, mlir::Type type);

// `hint` is a type that the op has, or null.
mlir::Attribute DrawAttribute(Drawer drawer, mlir::RegisteredOperationName op,
                              const AttributeSlot& slot, mlir::Type hint);
// One that differs in a number, an element or a subscript.
mlir::Attribute DrawAttributeNear(Drawer drawer, mlir::Attribute attribute);

}  // namespace morph::any_op

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_CANDIDATES_H_
