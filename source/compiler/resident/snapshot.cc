#include "source/compiler/resident/snapshot.h"

#include <malloc.h>
#include <sys/single_threaded.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace morph::resident {
namespace {

Snapshot* current = nullptr;

}  // namespace

void Snapshot::PrepareHeap() {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  mallopt(M_TOP_PAD, 64 << 20);
}

bool Snapshot::ListRegions() {
  FILE* maps = fopen("/proc/self/maps", "re");
  if (!maps) return false;
  std::array<char, PATH_MAX + 128> line;
  while (region_count_ < regions_.size() &&
         fgets(line.data(), line.size(), maps)) {
    void* start = nullptr;
    void* end = nullptr;
    if (strstr(line.data(), " rw-p ") &&
        sscanf(line.data(), "%p-%p", &start, &end) == 2)
      regions_[region_count_++] = {static_cast<char*>(start),
                                   static_cast<char*>(end)};
  }
  fclose(maps);
  // Of the free end of the heap, only the header matters.
  constexpr size_t kHeader = 64;
  heap_end_ = sbrk(0);
  char* const unused =
      static_cast<char*>(heap_end_) - mallinfo2().keepcost + kHeader;
  size_t bytes = 0;
  for (std::span<char>& region : std::span(regions_.data(), region_count_)) {
    if (region.data() < heap_end_ &&
        heap_end_ <= region.data() + region.size() && unused < heap_end_)
      region = {region.data(), std::max(region.data(), unused)};
    bytes += region.size();
  }
  return region_count_ < regions_.size() && bytes <= copy_.size();
}

void Snapshot::Take() {
  current = this;
  if (!ListRegions()) return;
  getcontext(&taken_at_);
  if (current->is_taken_) return;
  is_taken_ = true;
  char* next = copy_.data();
  for (const std::span<char> region : std::span(regions_.data(), region_count_))
    next = std::ranges::copy(region, next).out;
}

bool Snapshot::CanGoBack() const {
  return is_taken_ && sbrk(0) == heap_end_ && __libc_single_threaded;
}

void Snapshot::GoBack() {
  getcontext(&restorer_);
  restorer_.uc_stack = {.ss_sp = restorers_stack_.data(),
                        .ss_size = restorers_stack_.size()};
  makecontext(&restorer_, Restore, 0);
  setcontext(&restorer_);
  abort();
}

void Snapshot::Restore() {
  const Snapshot& self = *current;
  const char* next = self.copy_.data();
  for (const std::span<char> region :
       std::span(self.regions_.data(), self.region_count_)) {
    memcpy(region.data(), next, region.size());
    next += region.size();
  }
  setcontext(&self.taken_at_);
}

}  // namespace morph::resident
