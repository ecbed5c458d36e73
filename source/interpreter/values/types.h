// How MLIR's types and attributes map to values.

#ifndef SOURCE_INTERPRETER_VALUES_TYPES_H_
#define SOURCE_INTERPRETER_VALUES_TYPES_H_

#include "llvm/ADT/APFloat.h"
#include "mlir/IR/Attributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Types.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

class Machine;

// Wider integers are unsupported: one division would take too long for a step.
inline constexpr unsigned kMaxIntegerWidth = 4096;

// False for `i0`, integers that are too wide, `!llvm.ppc_fp128`, and containers
// of these.
bool IsSupportedType(mlir::Type type);

// The width of an integer, index or float type, of a type that one stands in
// for, or of such elements of a shaped type; otherwise 0.
unsigned ScalarWidth(mlir::Type type);

// The format of a float type, or of the floats in a shaped or complex type;
// otherwise null.
const llvm::fltSemantics* FloatFormat(mlir::Type type);

// Whether values of `type` are integers or floats of at most 64 bits.
bool IsUnboxedScalar(mlir::Type type);

// A vector, tensor or memref. The values of other dialects' shaped types need
// not carry their shape.
inline bool IsShapedValue(mlir::Type type) {
  return llvm::isa<mlir::VectorType, mlir::TensorType, mlir::BaseMemRefType>(
      type);
}

// The shape of a vector, its scalable dimensions multiplied by `vscale`.
Shape VectorShape(const Machine& machine, mlir::VectorType type);

// Whether a vector, tensor or memref has the rank and static sizes of `type`.
bool HasShapeOf(const Machine& machine, const Value& value,
                mlir::ShapedType type);

// These three take any type. Where it has no static shape or no known
// representation, the result is of `Kind::kNone`.
Value MakePoison(Machine& machine, mlir::Type type);
Value MakeZero(Machine& machine, mlir::Type type);
// Poison, zero or random, by `Options::uninitialized`.
Value MakeUninitialized(Machine& machine, mlir::Type type);

// The value of an integer, float, complex (an array of two) or elements
// attribute. Any other ends the run as unsupported.
Value MakeConstant(Machine& machine, mlir::Attribute attribute);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_VALUES_TYPES_H_
