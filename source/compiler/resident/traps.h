#ifndef SOURCE_COMPILER_RESIDENT_TRAPS_H_
#define SOURCE_COMPILER_RESIDENT_TRAPS_H_

#include <array>
#include <cstdint>
#include <optional>

#include "source/compiler/resident/block_table.h"

namespace morph::resident {

// A breakpoint in this process on each block of a table that is not known yet.
class Traps {
 public:
  // False if a file is not loaded, or its code cannot be written. A handler for
  // SIGTRAP must be in place.
  bool Set(BlockTable& table);
  // For that handler: removes the breakpoint that was hit, and has the
  // instruction under it run next.
  std::optional<Block> Resume(void* context);

  void RemoveKnown();
  void SetAgain(Block block);
  // The pages come back as their files have them.
  void RemoveAll();

 private:
  uint8_t* AddressOf(Block block) const;
  // From the start of a page.
  std::span<uint8_t> CodeOf(size_t file) const;

  BlockTable* table_ = nullptr;
  std::array<uint8_t*, BlockTable::kMostFiles> bases_ = {};
  // The byte under each breakpoint.
  uint8_t* originals_ = nullptr;
  Block removed_ = 0;
};

}  // namespace morph::resident

#endif  // SOURCE_COMPILER_RESIDENT_TRAPS_H_
