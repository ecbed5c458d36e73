#ifndef SOURCE_ORACLE_DRIVER_ADD_DRIVER_H_
#define SOURCE_ORACLE_DRIVER_ADD_DRIVER_H_

#include "absl/status/statusor.h"
#include "source/engine/transformation.h"
#include "source/ir/module_io.h"
#include "source/oracle/driver/choose_calls.h"

namespace morph {

struct Driven {
  Step step;
  OwnedModule module;  // A copy of the module, after the step.
};

// Makes a closed program of a module that is none. The step has this serial,
// which the log that it joins must not have. The error says why no driver can
// be made, in words that equal causes share.
absl::StatusOr<Driven> AddDriver(mlir::ModuleOp module, Serial serial,
                                 const DriverOptions& options = {});

}  // namespace morph

#endif  // SOURCE_ORACLE_DRIVER_ADD_DRIVER_H_
