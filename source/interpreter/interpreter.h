#ifndef SOURCE_INTERPRETER_INTERPRETER_H_
#define SOURCE_INTERPRETER_INTERPRETER_H_

#include "absl/status/statusor.h"
#include "mlir/IR/BuiltinOps.h"
#include "source/interpreter/machine/options.h"
#include "source/interpreter/machine/outcome.h"

namespace morph::interpreter {

// Runs the function `options.entry` of `module`, which must verify. Whatever
// the program does is an `Outcome`; the error is for an entry function that is
// missing or needs arguments. Nothing is kept from one run to the next.
absl::StatusOr<Outcome> Interpret(mlir::ModuleOp module,
                                  const Options& options);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_INTERPRETER_H_
