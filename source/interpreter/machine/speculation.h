// MLIR moves a pure op to where the program would not have run it, whatever its
// operands are. So such an op cannot have undefined behaviour itself.

#ifndef SOURCE_INTERPRETER_MACHINE_SPECULATION_H_
#define SOURCE_INTERPRETER_MACHINE_SPECULATION_H_

#include "source/interpreter/machine/instruction.h"

namespace morph::interpreter {

// `failed` has just ended the run. If that was undefined behaviour of a pure
// op, and the run is `Options::speculative`, makes the op's results poison and
// returns the instruction after the op. Otherwise returns null.
const Instruction* PoisonInsteadOfUndefined(Machine& machine,
                                            const Instruction* failed);

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_SPECULATION_H_
