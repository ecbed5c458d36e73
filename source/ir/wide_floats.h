#ifndef SOURCE_IR_WIDE_FLOATS_H_
#define SOURCE_IR_WIDE_FLOATS_H_

#include <string>

#include "mlir/IR/MLIRContext.h"

namespace morph {

// MLIR prints an f80 or f128 with the digits that identify it in its own
// format, but reads each decimal through a double. This takes a module as MLIR
// printed it, and writes in hexadecimal the numbers that would change.
//
// It is not for text that a person wrote, where `0.1 : f128` means the double.
std::string WithExactFloats(std::string printed, mlir::MLIRContext& context);

}  // namespace morph

#endif  // SOURCE_IR_WIDE_FLOATS_H_
