#ifndef SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_INVENTION_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_INVENTION_H_

#include "source/ir/module_io.h"
#include "source/transformations/mutating/any_op/candidates.h"

namespace morph::any_op {

// A valid piece that holds the op, inside the parent that it needs. It comes
// from the op's documentation, or from a search that the verifier's complaints
// guide. Null if `tries` were not enough.
OwnedModule Invent(Drawer drawer, mlir::RegisteredOperationName op, int tries);

}  // namespace morph::any_op

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_ANY_OP_INVENTION_H_
