#ifndef SOURCE_TRIAGE_SCAFFOLDING_H_
#define SOURCE_TRIAGE_SCAFFOLDING_H_

#include <string>
#include <vector>

#include "mlir/IR/BuiltinOps.h"

namespace morph {

// Whether the op only holds a reproducer together, feeds it or shows its
// result.
bool IsScaffolding(mlir::Operation* op);

// The names of all other ops, sorted.
std::vector<std::string> TellingOps(mlir::ModuleOp module);

}  // namespace morph

#endif  // SOURCE_TRIAGE_SCAFFOLDING_H_
