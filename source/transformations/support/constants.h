#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_CONSTANTS_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_CONSTANTS_H_

#include <cstdint>

#include "mlir/IR/BuiltinAttributes.h"
#include "source/engine/random.h"

// The types here are integers, indices and floats, or shapes of them that a
// dense attribute can have.

namespace morph {

// The number, wrapped to the width of an integer type, in every lane.
mlir::TypedAttr UniformConstant(mlir::Type type, int64_t number);
mlir::TypedAttr UniformConstant(mlir::Type type, const llvm::APInt& bits);

// Mostly small numbers and the edges of the type.
mlir::TypedAttr RandomConstant(Random& random, mlir::Type type);
llvm::APInt RandomInteger(Random& random, unsigned width);

// Signless, and mostly of a common width.
mlir::Type RandomIntegerType(Random& random, mlir::MLIRContext* context);
mlir::Type RandomScalarType(Random& random, mlir::MLIRContext* context);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_CONSTANTS_H_
