#ifndef SOURCE_ORACLE_REDUCE_BUG_H_
#define SOURCE_ORACLE_REDUCE_BUG_H_

#include <cstdint>
#include <functional>

#include "absl/status/status.h"
#include "source/ir/module_io.h"
#include "source/oracle/same_verdict.h"
#include "source/oracle/target.h"

namespace morph {

struct ReduceBugOptions {
  SameVerdictTest::Options test;
  // Whether to start from the output of the first passes, where the rest show
  // the bug on it, and to try the passes whose code others share in place of
  // all. The module may then be in other dialects.
  bool skip_ahead = false;
  // Gets each new best. An error ends the search.
  std::function<absl::Status(mlir::ModuleOp, const Pipeline&)> on_best;
};

struct ReducedBug {
  OwnedModule module;
  Pipeline pipeline;
  Verdict verdict;  // Brief.
  int64_t tests = 0;
  // What ended the search early, if anything did.
  absl::Status stopped;
};

// Cuts a copy of the module, the passes and their options, while the target
// gives the bug that `verdict` describes.
ReducedBug ReduceBug(mlir::ModuleOp module, const Reference& reference,
                     Target& target, const Verdict& verdict,
                     const ReduceBugOptions& options = {});

}  // namespace morph

#endif  // SOURCE_ORACLE_REDUCE_BUG_H_
