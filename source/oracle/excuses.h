#ifndef SOURCE_ORACLE_EXCUSES_H_
#define SOURCE_ORACLE_EXCUSES_H_

#include <optional>
#include <string>

#include "mlir/IR/BuiltinOps.h"
#include "source/compiler/pipeline.h"
#include "source/interpreter/machine/options.h"

namespace morph {

// Some compilations are right only for inputs that keep a promise which nothing
// checks. This says which promise `input` may have broken, if there is one; a
// difference in `result` is then no bug.
std::optional<std::string> FindExcuse(mlir::ModuleOp input,
                                      mlir::ModuleOp result,
                                      const Pipeline& pipeline,
                                      const interpreter::Limits& limits);

}  // namespace morph

#endif  // SOURCE_ORACLE_EXCUSES_H_
