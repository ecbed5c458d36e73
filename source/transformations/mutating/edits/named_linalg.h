#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_NAMED_LINALG_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_NAMED_LINALG_H_

#include "mlir/IR/Operation.h"

namespace morph::edits {

// A named linalg op, outside the module, with the operands, result types and
// fitting attributes of `model`, and the payload that its parser would give it.
// The payload must exist for the operands' element types.
mlir::Operation* BuildNamedLinalgOp(llvm::StringRef name,
                                    mlir::Operation* model);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_NAMED_LINALG_H_
