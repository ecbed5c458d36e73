#ifndef SOURCE_COMPILER_RESIDENT_BLOCK_TABLE_H_
#define SOURCE_COMPILER_RESIDENT_BLOCK_TABLE_H_

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

namespace morph::resident {

using Block = uint32_t;

// The basic blocks of some files, and which of them have been reached. It heads
// a mapping that processes share.
struct BlockTable {
  struct File {
    uint64_t device;
    uint64_t inode;
    Block first;
    Block count;
  };
  static constexpr size_t kMostFiles = 1024;

  static size_t BytesFor(Block count) {
    return sizeof(BlockTable) + count * (2 * sizeof(uint32_t) + sizeof(bool));
  }

  // From the base of its file, rising within each.
  uint32_t* offsets() { return reinterpret_cast<uint32_t*>(this + 1); }
  std::span<uint32_t> OffsetsOf(const File& file) {
    return {offsets() + file.first, file.count};
  }
  // The known blocks in order, each plus one. Zero stands for one whose process
  // is busy, or was killed.
  std::atomic<Block>* log() {
    return reinterpret_cast<std::atomic<Block>*>(offsets() + count);
  }
  std::atomic<bool>* known() {
    return reinterpret_cast<std::atomic<bool>*>(log() + count);
  }

  void MarkKnown(Block block) {
    if (!known()[block].exchange(true)) log()[logged++] = block + 1;
  }

  std::array<File, kMostFiles> files;
  uint32_t file_count;
  Block count;
  std::atomic<Block> logged;
};

}  // namespace morph::resident

#endif  // SOURCE_COMPILER_RESIDENT_BLOCK_TABLE_H_
