// The form into which each function is translated on its first call.

#ifndef SOURCE_INTERPRETER_MACHINE_INSTRUCTION_H_
#define SOURCE_INTERPRETER_MACHINE_INSTRUCTION_H_

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "mlir/IR/Operation.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

class Execution;
class Machine;
struct Instruction;

// The index of a value in its function's frame.
using Slot = uint32_t;
using Slots = llvm::SmallVector<Slot, 4>;

// What an op does when it runs.
using Semantics = std::function<void(Execution&)>;

// Runs an instruction, then tail-calls the next one's handler, so that the
// frame and the count of steps left stay in registers. See handlers.h.
using Handler = void (*)(Machine& machine, const Instruction* instruction,
                         Value* slots, int64_t steps);

// What an instruction needs beyond its own fields. Its function owns it.
struct InstructionData {
  virtual ~InstructionData() = default;
};

// Each handler gives the fields its own meaning.
struct Instruction {
  Handler handler = nullptr;
  Slot result = 0;
  // Where a jump goes, relative to this instruction.
  int32_t target = 0;
  std::array<Slot, 4> operands = {};
  uint64_t immediate = 0;
  // The `Value::tag` that a fast path expects or produces.
  uint64_t tag = 0;
  InstructionData* data = nullptr;
  mlir::Operation* op = nullptr;
};

// The data of an instruction that runs `Semantics`.
struct BoundSemantics : InstructionData {
  Semantics run;
  Slots operands;
  Slots results;
  // Bit i says that nothing reads operand i afterwards.
  uint64_t last_uses = 0;
  // Whether `operands` are those of the op, in order.
  bool has_own_operands = false;
  // Whether some operand or result is a vector, tensor or memref.
  bool checks_shapes = false;
  // Whether it makes a tensor from one, which a compiler may do in place.
  bool updates_tensor = false;
};

struct TranslatedRegion {
  uint32_t start = 0;
  Slots arguments;
};

struct TranslatedFunction {
  mlir::Operation* op = nullptr;
  std::vector<Instruction> code;
  Slot slot_count = 0;
  Slots arguments;
  llvm::DenseMap<mlir::Value, Slot> slots;
  // The regions that `Execution::RunRegion` can run.
  llvm::DenseMap<mlir::Region*, TranslatedRegion> regions;
  std::vector<std::unique_ptr<InstructionData>> data;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_INSTRUCTION_H_
