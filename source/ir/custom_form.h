#ifndef SOURCE_IR_CUSTOM_FORM_H_
#define SOURCE_IR_CUSTOM_FORM_H_

#include "mlir/IR/BuiltinOps.h"

namespace morph {

// Whether the module holds an op whose custom form MLIR prints but cannot read.
//
// In affine subscripts, the parser knows a value by its name alone. It stops at
// the `#` of a name that it has seen, as in `[%r#0, %r#1]`, and it keeps a
// value's first role, so it refuses `[%x * symbol(%x)]`. Nor does it read
// a `#` in the arguments of a switch's default.
bool NeedsGenericForm(mlir::ModuleOp module);

}  // namespace morph

#endif  // SOURCE_IR_CUSTOM_FORM_H_
