// Templates that make a `Handler` of a plain function. Only ops that must be
// fast, or that transfer control, need them.

#ifndef SOURCE_INTERPRETER_MACHINE_HANDLERS_H_
#define SOURCE_INTERPRETER_MACHINE_HANDLERS_H_

#include <cstdint>

#include "source/interpreter/machine/instruction.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/machine/speculation.h"

namespace morph::interpreter {

// Returns the next instruction, or null to leave the running region.
using Step = const Instruction* (*)(Machine&, const Instruction&, Value* slots);

// Does the common case of an op, or changes nothing and returns false. It may
// only read the machine.
using FastPath = bool (*)(const Machine&, const Instruction&, Value* slots);

// The handler of a step that may do anything: end the run, call, jump.
template <Step kStep>
void General(Machine& machine, const Instruction* instruction, Value* slots,
             int64_t steps) {
  if (!machine.Begin(instruction, steps)) return;
  const Instruction* next = kStep(machine, *instruction, slots);
  instruction =
      machine.stopped() ? PoisonInsteadOfUndefined(machine, instruction) : next;
  if (instruction == nullptr) return;
  [[clang::musttail]] return instruction->handler(
      machine, instruction, machine.slots(), machine.steps_left());
}

// The handler of an instruction whose data is `BoundSemantics`.
void RunSemantics(Machine& machine, const Instruction* instruction,
                  Value* slots, int64_t steps);

// The same, after trying a fast path. The semantics remain the definition.
template <FastPath kFastPath>
void Fast(Machine& machine, const Instruction* instruction, Value* slots,
          int64_t steps) {
  if (!kFastPath(machine, *instruction, slots)) [[unlikely]] {
    [[clang::musttail]] return RunSemantics(machine, instruction, slots, steps);
  }
  ++instruction;
  [[clang::musttail]] return instruction->handler(machine, instruction, slots,
                                                  steps - 1);
}

// The handler of a step that cannot fail and stays within its frame.
template <const Instruction* (*kStep)(const Instruction&, Value* slots)>
void Plain(Machine& machine, const Instruction* instruction, Value* slots,
           int64_t steps) {
  if (steps <= 0) [[unlikely]] {
    machine.Begin(instruction, steps);
    return;
  }
  instruction = kStep(*instruction, slots);
  [[clang::musttail]] return instruction->handler(machine, instruction, slots,
                                                  steps - 1);
}

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_HANDLERS_H_
