// What happens before and after `main`: its arguments, constructors and exit
// handlers.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_PROGRAM_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_PROGRAM_H_

#include "source/interpreter/machine/machine.h"

namespace morph::interpreter::llvm_dialect {

// Calls what `atexit` registered, latest first, and then the destructors.
void RunExitHandlers(Machine& machine);

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_PROGRAM_H_
