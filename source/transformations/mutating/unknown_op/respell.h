#ifndef SOURCE_TRANSFORMATIONS_MUTATING_UNKNOWN_OP_RESPELL_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_UNKNOWN_OP_RESPELL_H_

#include <string>

#include "source/engine/random.h"
#include "source/ir/module_io.h"

namespace morph::unknown_op {

// The module's text with one part of its types replaced everywhere: a type by
// another, which may be one of the donor's, or a size by another. Nothing else
// reaches inside an unknown type. The result may not parse.
std::string WithOtherTypes(mlir::ModuleOp module, mlir::ModuleOp donor,
                           Random& random);

}  // namespace morph::unknown_op

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_UNKNOWN_OP_RESPELL_H_
