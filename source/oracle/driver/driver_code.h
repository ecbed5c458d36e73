#ifndef SOURCE_ORACLE_DRIVER_DRIVER_CODE_H_
#define SOURCE_ORACLE_DRIVER_DRIVER_CODE_H_

#include <cstdint>
#include <vector>

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "protos/driver.pb.h"

namespace morph {

// A larger argument would make each test slow.
inline constexpr int64_t kMostDriverElements = 1 << 14;

// Whether the op is a function with a body, for whose every argument a driver
// can make a value.
bool IsDrivable(mlir::Operation* op);

// Whether the arguments fit the drivable function.
bool Fits(const protos::AddDriver::Call& call,
          mlir::FunctionOpInterface callee);

struct DriverCall {
  mlir::FunctionOpInterface callee;
  const protos::AddDriver::Call* call;
};

// Builds a function and the globals that hold its inputs, outside any module.
// The globals' names start with `prefix`. The caller owns the ops.
std::vector<mlir::Operation*> BuildDriver(mlir::Location location,
                                          llvm::StringRef name,
                                          llvm::StringRef prefix,
                                          llvm::ArrayRef<DriverCall> calls);

}  // namespace morph

#endif  // SOURCE_ORACLE_DRIVER_DRIVER_CODE_H_
