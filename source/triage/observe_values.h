#ifndef SOURCE_TRIAGE_OBSERVE_VALUES_H_
#define SOURCE_TRIAGE_OBSERVE_VALUES_H_

#include <cstdint>

#include "mlir/IR/BuiltinOps.h"
#include "source/reduce/observations.h"

namespace morph {

// Interprets the start of the program for the reducer's hints. The telling
// print is the one that prints scalar number `telling_scalar`, from 0.
Observations ObserveValues(mlir::ModuleOp module, int64_t telling_scalar = -1);

}  // namespace morph

#endif  // SOURCE_TRIAGE_OBSERVE_VALUES_H_
