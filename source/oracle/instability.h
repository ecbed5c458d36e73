#ifndef SOURCE_ORACLE_INSTABILITY_H_
#define SOURCE_ORACLE_INSTABILITY_H_

#include <optional>

#include "source/compiler/compiler.h"
#include "source/oracle/verdict.h"

// Bugs that need no semantics, and show only when a pipeline runs again.

namespace morph {

// `result` is what one run gave. Nothing if `more_runs` others give the same.
std::optional<Verdict> VerdictOnRepeating(Compiler& compiler,
                                          const CompileJob& job,
                                          mlir::ModuleOp result, int more_runs);

// For a job that was declined: a hang if that is because the canonicalizer was
// asked to converge, and does not with ten times its iterations either.
std::optional<Verdict> VerdictOnConvergence(Compiler& compiler,
                                            const CompileJob& job);

}  // namespace morph

#endif  // SOURCE_ORACLE_INSTABILITY_H_
