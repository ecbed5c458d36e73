#ifndef SOURCE_TRIAGE_REDUCE_BUG_H_
#define SOURCE_TRIAGE_REDUCE_BUG_H_

#include <cstdint>
#include <functional>

#include "absl/status/status.h"
#include "source/ir/module_io.h"
#include "source/oracle/checker.h"
#include "source/triage/same_verdict.h"

namespace morph {

struct ReduceBugOptions {
  SameVerdictTest::Options test;
  // Gets each new best. An error ends the search.
  std::function<absl::Status(mlir::ModuleOp, const Pipeline&)> on_best;
  // As for Reduce.
  llvm::raw_ostream* trace = nullptr;
};

struct ReducedBug {
  OwnedModule module;
  Pipeline pipeline;
  Verdict verdict;  // Brief.
  int64_t tests = 0;
  // What ended the search early, if anything did.
  absl::Status stopped;
};

// Cuts a copy of the module, the passes and their options, while the checker
// gives the bug that `verdict` describes. Passes that only prepare the input
// are run, so the module may end up in other dialects.
ReducedBug ReduceBug(mlir::ModuleOp module, const Reference& reference,
                     const Checker& checker, const Verdict& verdict,
                     const ReduceBugOptions& options = {});

}  // namespace morph

#endif  // SOURCE_TRIAGE_REDUCE_BUG_H_
