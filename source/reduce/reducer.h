#ifndef SOURCE_REDUCE_REDUCER_H_
#define SOURCE_REDUCE_REDUCER_H_

#include <functional>

#include "absl/status/status.h"
#include "llvm/Support/raw_ostream.h"
#include "source/ir/interestingness.h"
#include "source/ir/module_io.h"
#include "source/reduce/observations.h"

namespace morph {

struct ReduceOptions {
  // Gets each new best module. An error ends the search.
  std::function<absl::Status(mlir::ModuleOp)> on_best;
  // Runs the best module so far. Optional.
  std::function<Observations(mlir::ModuleOp)> observe;
  // Gets a line for each candidate, with the name of its reduction. Optional.
  llvm::raw_ostream* trace = nullptr;
};

struct ReduceResult {
  OwnedModule module;
  int tests = 0;
  // What ended the search early, if anything did.
  absl::Status stopped;
};

// Cuts a copy of `module`, which must be interesting, until no reduction leaves
// it so. The result does not depend on the test's width.
ReduceResult Reduce(mlir::ModuleOp module, InterestingnessTest& test,
                    const ReduceOptions& options = {});

// Every op, with the module itself and implicit terminators.
int CountOps(mlir::Operation* root);

}  // namespace morph

#endif  // SOURCE_REDUCE_REDUCER_H_
