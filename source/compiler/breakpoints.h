#ifndef SOURCE_COMPILER_BREAKPOINTS_H_
#define SOURCE_COMPILER_BREAKPOINTS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

// Coverage of libraries that were built without any. Each basic block gets a
// breakpoint that removes itself, so only a new block costs anything. The state
// is the process's own, and forks share which blocks are known.

namespace morph::breakpoints {

using Block = uint32_t;

// Numbers the blocks of these programs and libraries. After an error there are
// none, and the other functions do nothing.
absl::Status List(llvm::ArrayRef<std::string> files,
                  llvm::function_ref<void(int)> on_progress);
// Sets the breakpoints, where those files are loaded in this process.
absl::Status SetAll();
// For another process to set them: a resident::BlockTable, or -1.
int TableDescriptor();

size_t CountAll();
// Equal where the numbers of blocks mean the same.
const std::string& Build();

bool IsKnown(Block block);
void MarkKnown(Block block);

// Do this before a fork, so that the child need not.
void RemoveKnown();
void SetAgain(llvm::ArrayRef<Block> blocks);
// For a fork that needs no coverage. Its own forks become cheaper too.
void RemoveAll();

// While it lives, the blocks that are hit go to `hits`, if that is not null.
// Those that are hit at any other time are no part of a pipeline's work, and
// become known at once.
class PipelineScope {
 public:
  explicit PipelineScope(std::vector<Block>* hits);
  PipelineScope(const PipelineScope&) = delete;
  ~PipelineScope();

 private:
  std::vector<Block>* hits_;
};

}  // namespace morph::breakpoints

#endif  // SOURCE_COMPILER_BREAKPOINTS_H_
