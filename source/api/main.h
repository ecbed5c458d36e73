// Public: the entry point of a project's own build of the tool.

#ifndef SOURCE_API_MAIN_H_
#define SOURCE_API_MAIN_H_

#include "mlir/IR/DialectRegistry.h"

namespace morph {

// Runs the command line with upstream's dialects and those of `registry`, and
// returns the exit code. Register your passes before the call.
int MlirMorphMain(int argc, char** argv, const mlir::DialectRegistry& registry);

}  // namespace morph

#endif  // SOURCE_API_MAIN_H_
