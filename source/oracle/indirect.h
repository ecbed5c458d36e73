#ifndef SOURCE_ORACLE_INDIRECT_H_
#define SOURCE_ORACLE_INDIRECT_H_

#include "source/oracle/checker.h"

namespace morph {

// The verdict on a result whose ops the interpreter does not know, by the
// checker's `lower` and `runner`. If `result` is `module`, it says whether that
// runs.
Verdict JudgeIndirectly(const Checker& checker, mlir::ModuleOp module,
                        mlir::ModuleOp result, Detail detail);

}  // namespace morph

#endif  // SOURCE_ORACLE_INDIRECT_H_
