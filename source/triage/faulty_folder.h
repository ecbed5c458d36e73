#ifndef SOURCE_TRIAGE_FAULTY_FOLDER_H_
#define SOURCE_TRIAGE_FAULTY_FOLDER_H_

#include "source/triage/culprit.h"

// Folds are no actions, so they are made again here, one op at a time. The
// folders are the linked MLIR's, which count for another compiler only where
// they go wrong in the very same way.

namespace morph {

// The first fold that gives the module this wrong code or invalid IR.
Culprit WrongFolder(mlir::ModuleOp module, const Reference& reference,
                    const Verdict& verdict);

// The first fold that crashes, if this crash was in a folder.
Culprit CrashingFolder(mlir::ModuleOp module, const Verdict& verdict,
                       const Checker& checker);

}  // namespace morph

#endif  // SOURCE_TRIAGE_FAULTY_FOLDER_H_
