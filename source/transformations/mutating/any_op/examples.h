#ifndef SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_EXAMPLES_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_EXAMPLES_H_

#include "source/ir/module_io.h"
#include "source/transformations/mutating/any_op/candidates.h"

namespace morph::any_op {

// A piece that holds the op, from an example in its documentation. Null if the
// one that was drawn does not verify.
OwnedModule PieceFromExample(Drawer drawer, mlir::RegisteredOperationName op);

}  // namespace morph::any_op

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_EXAMPLES_H_
