#ifndef SOURCE_COMPILER_ACTIVITY_H_
#define SOURCE_COMPILER_ACTIVITY_H_

#include <vector>

#include "llvm/ADT/STLFunctionalExtras.h"
#include "mlir/IR/Action.h"
#include "mlir/IR/BuiltinOps.h"
#include "source/compiler/breakpoints.h"
#include "source/compiler/rewrite_log.h"

namespace morph {

// What a compiler did in one run, as far as it can tell.
struct Activity {
  // Telling whether a pattern fired takes a walk of the module, so otherwise
  // the list ends with the first that did.
  bool wants_every_pattern = false;

  std::vector<Rewrite> fired;
  // The greedy driver ran first, and no pattern fired.
  bool only_folded = false;
  // Those that had a breakpoint.
  std::vector<breakpoints::Block> blocks;
};

std::string DebugNameOf(const mlir::tracing::Action& action);
// Empty unless the action applies a pattern.
llvm::StringRef RootOpOf(const mlir::tracing::Action& action);

// Fills in the patterns while `run` changes the module in this process.
void WatchPatterns(mlir::ModuleOp module, Activity& activity,
                   llvm::function_ref<void()> run);

}  // namespace morph

#endif  // SOURCE_COMPILER_ACTIVITY_H_
