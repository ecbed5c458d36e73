#ifndef SOURCE_IR_FINGERPRINT_H_
#define SOURCE_IR_FINGERPRINT_H_

#include <cstdint>

#include "mlir/IR/Operation.h"

namespace morph {

// A hash of the structure: ops, types, attributes and how they connect. It
// ignores locations and value names, and is the same on every machine.
uint64_t Fingerprint(mlir::Operation* root);

// The same without what printing and parsing may rightly change: attributes,
// and the operands of affine ops.
uint64_t DataflowFingerprint(mlir::Operation* root);

}  // namespace morph

#endif  // SOURCE_IR_FINGERPRINT_H_
