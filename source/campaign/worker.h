#ifndef SOURCE_CAMPAIGN_WORKER_H_
#define SOURCE_CAMPAIGN_WORKER_H_

#include <sys/types.h>

#include <cstdint>
#include <memory>
#include <optional>

#include "absl/status/statusor.h"
#include "absl/time/clock.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "source/campaign/channel.h"
#include "source/compiler/crash_recorder.h"
#include "source/process/child.h"

namespace morph {

// A fork of the warm process. It dies with its parent, and with this object.
class Worker {
 public:
  static absl::StatusOr<std::unique_ptr<Worker>> Start(
      llvm::function_ref<void(Channel&)> body);
  Worker(const Worker&) = delete;
  ~Worker();

  // How it ended, if it has. It is ended here if one task takes it more
  // processor time or memory than the limits allow, or if it and its children
  // use no processor for the limit on wall time.
  std::optional<ChildResult> Poll(const ChildLimits& limits);

  Channel& channel() { return *channel_; }
  const CrashRecorder& recorder() const { return recorder_; }

 private:
  Worker() = default;
  void Kill();

  std::unique_ptr<Channel> channel_;
  CrashRecorder recorder_;
  pid_t pid_ = 0;
  uint64_t watched_task_ = 0;
  absl::Duration cpu_time_before_task_;
  absl::Duration cpu_time_of_tree_;
  absl::Time last_seen_busy_ = absl::Now();
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_WORKER_H_
