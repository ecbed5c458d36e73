#ifndef SOURCE_ORACLE_DRIVER_CHOOSE_CALLS_H_
#define SOURCE_ORACLE_DRIVER_CHOOSE_CALLS_H_

#include <cstdint>

#include "absl/status/statusor.h"
#include "mlir/IR/BuiltinOps.h"
#include "protos/driver.pb.h"

namespace morph {

struct DriverOptions {
  uint64_t seed = 0;
  // The most. Among many functions each gets fewer, but none is left out.
  int calls_per_function = 4;
  // The interpreter's steps that the functions share. Each has a few thousand
  // even when these are spent.
  int64_t max_steps = 500'000;
};

// Draws calls of the module's functions, on ordinary and boundary inputs and
// on those that their code suggests, and keeps those that the interpreter runs
// to a defined end. The error says why none was kept, in words that equal
// causes share.
absl::StatusOr<protos::AddDriver> ChooseCalls(
    mlir::ModuleOp module, const DriverOptions& options = {});

}  // namespace morph

#endif  // SOURCE_ORACLE_DRIVER_CHOOSE_CALLS_H_
