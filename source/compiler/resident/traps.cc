#include "source/compiler/resident/traps.h"

#include <link.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>

namespace morph::resident {
namespace {

constexpr uint8_t kBreakpoint = 0xCC;

#if defined(__x86_64__)
greg_t& NextInstruction(void* context) {
  return static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP];
}
#else
// No table is made for other processors.
intptr_t& NextInstruction(void*) { __builtin_trap(); }
#endif

// A program that is not relocated has its base at null.
std::optional<uint8_t*> BaseOf(const BlockTable::File& file) {
  struct Search {
    const BlockTable::File& file;
    std::optional<uint8_t*> base;
  } search = {file};
  dl_iterate_phdr(
      [](dl_phdr_info* loaded, size_t, void* data) {
        auto& [file, base] = *static_cast<Search*>(data);
        struct stat status = {};
        if (stat(*loaded->dlpi_name ? loaded->dlpi_name : "/proc/self/exe",
                 &status) == 0 &&
            status.st_dev == file.device && status.st_ino == file.inode) {
          // NOLINTNEXTLINE(performance-no-int-to-ptr)
          base = reinterpret_cast<uint8_t*>(loaded->dlpi_addr);
        }
        return static_cast<int>(base.has_value());
      },
      &search);
  return search.base;
}

}  // namespace

bool Traps::Set(BlockTable& table) {
  table_ = &table;
  // Shared memory is not copied by a fork, nor by a Snapshot.
  void* memory = mmap(nullptr, table.count, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return false;
  originals_ = static_cast<uint8_t*>(memory);
  for (size_t file = 0; file < table.file_count; ++file) {
    const std::optional<uint8_t*> base = BaseOf(table.files[file]);
    if (!base) return false;
    bases_[file] = *base;
    if (mprotect(CodeOf(file).data(), CodeOf(file).size(),
                 PROT_READ | PROT_WRITE | PROT_EXEC))
      return false;
  }
  for (size_t file = 0; file < table.file_count; ++file) {
    Block block = table.files[file].first;
    for (const uint32_t offset : table.OffsetsOf(table.files[file])) {
      originals_[block] = bases_[file][offset];
      if (!table.known()[block++]) bases_[file][offset] = kBreakpoint;
    }
  }
  return true;
}

std::optional<Block> Traps::Resume(void* context) {
  const uintptr_t address = NextInstruction(context) - 1;
  for (size_t file = 0; file < table_->file_count; ++file) {
    const std::span<uint32_t> offsets = table_->OffsetsOf(table_->files[file]);
    const uintptr_t offset =
        address - reinterpret_cast<uintptr_t>(bases_[file]);
    const auto found = std::ranges::lower_bound(offsets, offset);
    if (found == offsets.end() || *found != offset) continue;
    const Block block = table_->files[file].first + (found - offsets.begin());
    if (originals_[block] == kBreakpoint) break;
    bases_[file][offset] = originals_[block];
    --NextInstruction(context);
    return block;
  }
  return std::nullopt;
}

void Traps::RemoveKnown() {
  for (; removed_ < table_->logged; ++removed_) {
    const Block entry = table_->log()[removed_];
    // A write would copy the page.
    if (entry && *AddressOf(entry - 1) == kBreakpoint)
      *AddressOf(entry - 1) = originals_[entry - 1];
  }
}

void Traps::SetAgain(Block block) { *AddressOf(block) = kBreakpoint; }

void Traps::RemoveAll() {
  for (size_t file = 0; file < table_->file_count; ++file)
    madvise(CodeOf(file).data(), CodeOf(file).size(), MADV_DONTNEED);
}

uint8_t* Traps::AddressOf(Block block) const {
  const std::span files(table_->files.data(), table_->file_count);
  const auto next =
      std::ranges::upper_bound(files, block, {}, &BlockTable::File::first);
  return bases_[next - files.begin() - 1] + table_->offsets()[block];
}

std::span<uint8_t> Traps::CodeOf(size_t file) const {
  const std::span<uint32_t> offsets = table_->OffsetsOf(table_->files[file]);
  return {bases_[file] + (offsets.front() & -getpagesize()),
          bases_[file] + offsets.back() + 1};
}

}  // namespace morph::resident
