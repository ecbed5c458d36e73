#ifndef SOURCE_IR_AVAILABILITY_H_
#define SOURCE_IR_AVAILABILITY_H_

#include "llvm/ADT/STLFunctionalExtras.h"
#include "source/ir/indexed_module.h"

namespace morph {

// Whether an op placed just before `point` could use the value. False for null.
bool IsAvailable(const IndexedModule& module, mlir::Value value,
                 mlir::Operation* point);

// Whether an op placed just before `definition` could be used by `user`.
bool WouldBeAvailable(const IndexedModule& module, mlir::Operation* definition,
                      mlir::Operation* user);

// Whether a verifier, MLIR's or LLVM's, needs to see a constant or an alloca
// right behind this operand.
bool NeedsItsDefinition(mlir::OpOperand& use);

// Whether the use could take `value` and still verify: it has the right type,
// is available there, and meets the rules of affine dimensions and symbols.
bool CanReplaceUse(const IndexedModule& module, mlir::OpOperand& use,
                   mlir::Value value);

// Visits some of the values available before `point`, nearest first: those of
// the last `window` ops on each level, and of the first in the outermost block.
// The cost does not depend on the size of the module.
void VisitNearbyValues(const IndexedModule& module, mlir::Operation* point,
                       int window, llvm::function_ref<void(mlir::Value)> visit);

}  // namespace morph

#endif  // SOURCE_IR_AVAILABILITY_H_
