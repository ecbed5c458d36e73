#ifndef SOURCE_INTERPRETER_DIALECTS_GPU_GRID_H_
#define SOURCE_INTERPRETER_DIALECTS_GPU_GRID_H_

#include <array>
#include <optional>
#include <vector>

#include "source/interpreter/machine/execution.h"
#include "source/interpreter/translate/translator.h"

namespace morph::interpreter::gpu {

// Runs the threads of a kernel one at a time. Each goes on until it must meet
// others, and accesses that no barrier keeps apart are races.

inline constexpr int64_t kSubgroupSize = 32;

// Along x, y and z.
using Triple = std::array<int64_t, 3>;

struct Grid {
  Triple blocks;
  Triple threads;
};

// What each thread in a scope brought to a meeting; nothing if it did not come.
using Offers = std::vector<std::optional<Value>>;

struct Thread {
  int64_t lane() const { return rank % kSubgroupSize; }

  Grid grid;
  Triple block;
  Triple id;
  // Within its block.
  int64_t rank = 0;
  // Of its last meeting.
  std::shared_ptr<const Offers> offers;
};

// Null, with the run ended, outside a kernel.
const Thread* RunningThread(Execution& execution);

struct Kernel {
  // In the running function.
  const Instruction* start;
  llvm::ArrayRef<Slot> parameters;
  // For the parameters before the attributions.
  llvm::function_ref<llvm::SmallVector<Value>(const Thread&)> arguments;
  mlir::ValueRange workgroup_memory;
  mlir::ValueRange private_memory;
};

void RunGrid(Machine& machine, const Grid& grid, const Kernel& kernel);

enum class Meeting : uint8_t { kBarrier, kWorkgroup, kSubgroup };
// Has the thread wait for the others, and offer the op's first operand.
void EmitMeeting(Translator& translator, Meeting meeting);
// Ends the thread.
void EmitExit(Translator& translator);

}  // namespace morph::interpreter::gpu

#endif  // SOURCE_INTERPRETER_DIALECTS_GPU_GRID_H_
