#ifndef SOURCE_COMPILER_BASIC_BLOCKS_H_
#define SOURCE_COMPILER_BASIC_BLOCKS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace morph {

struct BasicBlocks {
  // Changes whenever the file does.
  std::string build;
  // Where each begins, relative to the library's base, in rising order.
  std::vector<uint32_t> offsets;
};

// The targets of an x86-64 library's direct jumps and calls, and what follows
// its conditional jumps. The list is kept in the user's cache; `on_progress`
// gets a percentage while it is being made.
absl::StatusOr<BasicBlocks> BasicBlocksOf(
    const std::string& library, llvm::function_ref<void(int)> on_progress);

}  // namespace morph

#endif  // SOURCE_COMPILER_BASIC_BLOCKS_H_
