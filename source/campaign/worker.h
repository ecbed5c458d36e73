#ifndef SOURCE_CAMPAIGN_WORKER_H_
#define SOURCE_CAMPAIGN_WORKER_H_

#include <sys/types.h>

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"
#include "source/oracle/black_box.h"
#include "source/process/child.h"

namespace morph {

// Zeroed memory that forks share. Pages cost nothing until they are used.
template <typename T>
using Shared = std::unique_ptr<T, void (*)(T*)>;
void* MapShared(size_t bytes);
void UnmapShared(void* memory, size_t bytes);
template <typename T>
Shared<T> MakeShared() {
  return {static_cast<T*>(MapShared(sizeof(T))),
          [](T* memory) { UnmapShared(memory, sizeof(T)); }};
}

// A worker's line to the supervisor. What it holds outlives the worker.
class Mailbox {
 public:
  // In the worker.
  void Post(llvm::StringRef topic, llvm::json::Value body);
  // Says what the worker is about to do, in case it dies of it. The limits of
  // Worker::Poll count from here.
  void Announce(const llvm::json::Value& task);
  bool ShouldStop() const;

  // In the supervisor.
  void Drain(llvm::function_ref<void(llvm::StringRef, const llvm::json::Value&)>
                 receive);
  // Only once the worker is dead.
  std::optional<llvm::json::Value> LastTask() const;
  void AskToStop() { memory_->stop = true; }
  bool asked_to_stop() const { return memory_->stop; }
  uint64_t tasks() const { return memory_->tasks; }

 private:
  static constexpr size_t kCapacity = size_t{64} << 20;

  struct Memory {
    std::atomic<bool> stop;
    std::atomic<uint64_t> tasks;
    std::atomic<size_t> task_size;
    std::atomic<size_t> posted;
    char task[kCapacity];
    char posts[kCapacity];
  };

  Shared<Memory> memory_ = MakeShared<Memory>();
  size_t drained_ = 0;
};

// A fork of the warm process. It dies with its parent, and with this object.
class Worker {
 public:
  static absl::StatusOr<std::unique_ptr<Worker>> Start(
      llvm::function_ref<void(Mailbox&)> body);
  Worker(const Worker&) = delete;
  ~Worker();

  // How it ended, if it has. It is ended here if one task takes it more
  // processor time or memory than the limits allow.
  std::optional<ChildResult> Poll(const ChildLimits& limits);

  Mailbox& mailbox() { return mailbox_; }
  const BlackBox& black_box() const { return black_box_; }

 private:
  Worker() = default;
  void Kill();

  Mailbox mailbox_;
  BlackBox black_box_;
  pid_t pid_ = 0;
  uint64_t watched_task_ = 0;
  absl::Duration cpu_time_before_task_;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_WORKER_H_
