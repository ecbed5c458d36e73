#ifndef SOURCE_ORACLE_SCHEDULE_PRECONDITIONS_H_
#define SOURCE_ORACLE_SCHEDULE_PRECONDITIONS_H_

#include "mlir/IR/BuiltinOps.h"

namespace morph {

// The first transform in the module that trusts its user for something that is
// not known to hold of the program; null if there is none.
mlir::Operation* FindUnmetPrecondition(mlir::ModuleOp module);

}  // namespace morph

#endif  // SOURCE_ORACLE_SCHEDULE_PRECONDITIONS_H_
