#include "source/process/shared_memory.h"

#include <sys/mman.h>

#include <map>

#include "llvm/Support/ErrorHandling.h"

namespace morph {
namespace {

std::map<void*, size_t>& Mappings() {
  static auto* const sizes = new std::map<void*, size_t>;
  return *sizes;
}

void* Map(void* address, size_t bytes, int flags) {
  void* memory = mmap(address, bytes, PROT_READ | PROT_WRITE,
                      flags | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) llvm::report_bad_alloc_error("mmap failed");
  return memory;
}

}  // namespace

void* MapShared(size_t bytes) {
  void* memory = Map(nullptr, bytes, MAP_SHARED);
  Mappings()[memory] = bytes;
  return memory;
}

void UnmapShared(void* memory) {
  munmap(memory, Mappings().extract(memory).mapped());
}

void StopSharingMemory() {
  for (const auto& [memory, bytes] : Mappings()) {
    Map(memory, bytes, MAP_PRIVATE | MAP_FIXED);
  }
}

}  // namespace morph
