#ifndef SOURCE_PROCESS_SHARED_MEMORY_H_
#define SOURCE_PROCESS_SHARED_MEMORY_H_

#include <cstddef>
#include <memory>

namespace morph {

void* MapShared(size_t bytes);
void UnmapShared(void* memory);

template <typename T>
using Shared = std::unique_ptr<T, void (*)(void*)>;

// Zeroed memory that forks share. Pages cost nothing until they are used.
template <typename T>
Shared<T> MakeShared() {
  return {static_cast<T*>(MapShared(sizeof(T))), UnmapShared};
}

// Puts zeroed memory of this process alone in the place of all that it shares.
void StopSharingMemory();

}  // namespace morph

#endif  // SOURCE_PROCESS_SHARED_MEMORY_H_
