#ifndef SOURCE_ORACLE_EXAMINE_H_
#define SOURCE_ORACLE_EXAMINE_H_

#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"
#include "source/engine/transformation.h"
#include "source/ir/module_io.h"
#include "source/oracle/checker.h"
#include "source/oracle/reference.h"

namespace morph {

struct Examination {
  // What the verdict is about: a copy of the input, with a driver if it got
  // one.
  OwnedModule module;
  std::optional<Step> driver;
  Reference reference;
  Verdict verdict;
};

// All that `check` does: judges the module in isolation and in full detail,
// with a driver if it is no closed program, and names the pass at fault.
absl::StatusOr<Examination> Examine(mlir::ModuleOp module,
                                    const Checker& checker,
                                    uint64_t driver_seed = 0,
                                    Serial driver_serial = 1);

}  // namespace morph

#endif  // SOURCE_ORACLE_EXAMINE_H_
