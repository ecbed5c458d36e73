#ifndef EXAMPLES_DOWNSTREAM_DIALECT_H_
#define EXAMPLES_DOWNSTREAM_DIALECT_H_

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

// MLIR's generator leaves parameters unused.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunused-parameter"
#include "examples/downstream/dialect-decls.inc"
#define GET_OP_CLASSES
#include "examples/downstream/op-decls.inc"
#pragma clang diagnostic pop

namespace sat {

// Registers the pass `sat-simplify`.
void RegisterPasses();

}  // namespace sat

#endif  // EXAMPLES_DOWNSTREAM_DIALECT_H_
