#ifndef SOURCE_COMPILER_RESIDENT_SNAPSHOT_H_
#define SOURCE_COMPILER_RESIDENT_SNAPSHOT_H_

#include <ucontext.h>

#include <array>
#include <cstddef>
#include <span>

namespace morph::resident {

// All private, writable memory of a process with one thread. To go back to it
// costs a copy of a few megabytes, where a new fork costs a thousand page
// faults. It must itself live in shared memory.
class Snapshot {
 public:
  // Call it early. The heap then grows once, and keeps what is freed.
  static void PrepareHeap();

  // Returns now, and again for each GoBack.
  void Take();
  // Not if there was too much memory, as under a sanitizer, nor once the heap
  // has grown or a thread was started.
  bool CanGoBack() const;
  [[noreturn]] void GoBack();

 private:
  bool ListRegions();
  static void Restore();

  std::array<std::span<char>, 2048> regions_;
  size_t region_count_;
  void* heap_end_;
  bool is_taken_;
  ucontext_t taken_at_;
  // The process's own stack is among what is restored.
  ucontext_t restorer_;
  std::array<char, 1 << 16> restorers_stack_;
  std::array<char, 1 << 25> copy_;
};

}  // namespace morph::resident

#endif  // SOURCE_COMPILER_RESIDENT_SNAPSHOT_H_
