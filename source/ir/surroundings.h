#ifndef SOURCE_IR_SURROUNDINGS_H_
#define SOURCE_IR_SURROUNDINGS_H_

#include "source/ir/indexed_module.h"

namespace morph {

// Whether the op is from one of the dialects whose verifiers, printers and
// parsers the transformations were written against.
bool IsFamiliar(mlir::Operation* op);

// What the ancestors of an op allow in front of it.
struct Surroundings {
  // The nearest function-like op, if any.
  mlir::Operation* function = nullptr;
  // The number of regions between the op and that function's body.
  int depth = 0;
  // Ops may be added and changed here: the place is reachable, the custom form
  // prints it, and it is not a list of symbols.
  bool editable = false;
  // Also, all up to the function is control flow of known meaning, so memory
  // may be read.
  bool in_control_flow = false;
  // Also, none of that is parallel, so memory may be written.
  bool sequential = false;
  // Inside `memref.alloca_scope`, where `scf.if` does not lower.
  bool in_alloca_scope = false;
};

// All false for null.
Surroundings Survey(const IndexedModule& module, mlir::Operation* op);

inline bool IsEditable(const IndexedModule& module, mlir::Operation* op) {
  return Survey(module, op).editable;
}

// Whether the region may hold several blocks, joined by plain branches.
bool AllowsBranches(mlir::Region* region);

// Whether the op is only valid directly inside its present parent.
bool NeedsItsParent(mlir::Operation* op);

}  // namespace morph

#endif  // SOURCE_IR_SURROUNDINGS_H_
