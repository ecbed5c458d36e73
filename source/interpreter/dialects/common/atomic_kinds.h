// The ways of combining two scalars that `affine.parallel` and
// `memref.atomic_rmw` name.

#ifndef SOURCE_INTERPRETER_DIALECTS_COMMON_ATOMIC_KINDS_H_
#define SOURCE_INTERPRETER_DIALECTS_COMMON_ATOMIC_KINDS_H_

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Types.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

// Whether `kind` applies to scalars of `type`.
bool Combines(mlir::arith::AtomicRMWKind kind, mlir::Type type);

// If `in_any_order`, the result is tainted where the order can matter.
Value Combine(Machine& machine, mlir::arith::AtomicRMWKind kind,
              mlir::Type type, const Value& accumulated, const Value& next,
              bool in_any_order);

// What combining nothing gives; poison for `assign`.
Value IdentityOf(Machine& machine, mlir::arith::AtomicRMWKind kind,
                 mlir::Type type);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_DIALECTS_COMMON_ATOMIC_KINDS_H_
