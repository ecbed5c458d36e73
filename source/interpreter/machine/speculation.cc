#include "source/interpreter/machine/speculation.h"

#include <cstdint>

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "source/interpreter/machine/event_handler.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

// Describing the undefined behaviour took about as long as this many ops.
constexpr int64_t kStepsPerFailure = 64;

bool YieldsPoison(mlir::Operation* op) {
  // These are declared pure against their own definitions, by which a division
  // by zero is undefined. They trap where they are hoisted.
  const bool traps =
      llvm::isa<mlir::arith::FloorDivSIOp, mlir::arith::RemSIOp,
                mlir::arith::RemUIOp, mlir::LLVM::SRemOp, mlir::LLVM::URemOp>(
          op);
  return !traps && !op->hasTrait<mlir::OpTrait::IsTerminator>() &&
         mlir::isPure(op);
}

}  // namespace

const Instruction* PoisonInsteadOfUndefined(Machine& machine,
                                            const Instruction* failed) {
  mlir::Operation* op = failed->op;
  if (!machine.options().speculative ||
      machine.outcome().ending != Ending::kUndefinedBehavior ||
      machine.outcome().op != op || !YieldsPoison(op)) {
    return nullptr;
  }
  machine.Resume();
  // What the op is lowered to need not be pure, and may write out of bounds.
  machine.NoteMayBeUndefined();
  if (llvm::isa<mlir::DestinationStyleOpInterface>(op)) {
    machine.TaintControl(kOpenChoice);
  }
  for (const mlir::Value result : op->getResults()) {
    machine.slots()[machine.function().slots.lookup(result)] =
        MakePoison(machine, result.getType());
  }

  // An op's code is in one piece, which ends with its event if there is one.
  const Instruction* next = failed;
  while (op->isAncestor(next->op)) ++next;
  if (const EventHandler* events = machine.options().events;
      events != nullptr && events->WantsEveryOp()) {
    --next;
  }
  return machine.Charge(kStepsPerFailure + ((next - failed) / 8)) ? next
                                                                  : nullptr;
}

}  // namespace morph::interpreter
