#ifndef SOURCE_ORACLE_DRIVER_PRINT_CODE_H_
#define SOURCE_ORACLE_DRIVER_PRINT_CODE_H_

#include "mlir/IR/Builders.h"

namespace morph {

// Builds code that prints each scalar of the value as an integer. A float is
// printed as its bits, since text would round it, and every NaN as the same.
// A value that no code can print is left out.
void BuildPrint(mlir::ImplicitLocOpBuilder& builder, mlir::Value value);

}  // namespace morph

#endif  // SOURCE_ORACLE_DRIVER_PRINT_CODE_H_
