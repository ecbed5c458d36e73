#include "source/campaign/worker.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <utility>

#include "llvm/Support/Errno.h"
#include "source/process/process_tree.h"
#include "source/support/status.h"

namespace morph {
namespace {

void DetachFromUser(pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  // Ctrl-C is for the supervisor alone.
  setpgid(0, 0);
  signal(SIGINT, SIG_DFL);
  signal(SIGTERM, SIG_DFL);
  const rlimit no_core = {};
  setrlimit(RLIMIT_CORE, &no_core);
  const int nothing = open("/dev/null", O_RDWR);
  for (const int stream : {0, 1, 2}) dup2(nothing, stream);
}

// Its own alone: its children, such as a --tool, have limits of their own.
absl::Duration CpuTimeOf(pid_t pid) {
  clockid_t clock = 0;
  timespec used = {};
  if (clock_getcpuclockid(pid, &clock) == 0) clock_gettime(clock, &used);
  return absl::DurationFromTimespec(used);
}

}  // namespace

absl::StatusOr<std::unique_ptr<Worker>> Worker::Start(
    llvm::function_ref<void(Channel&)> body) {
  std::unique_ptr<Worker> worker(new Worker);
  MORPH_ASSIGN_OR_RETURN(worker->channel_, Channel::Open());
  const pid_t parent = getpid();
  llvm::outs().flush();
  const pid_t pid = fork();
  if (pid < 0) return Error("cannot start a worker: " + llvm::sys::StrError());
  if (pid == 0) {
    DetachFromUser(parent);
    worker->recorder_.Arm();
    body(*worker->channel_);
    _exit(0);
  }
  worker->pid_ = pid;
  return worker;
}

Worker::~Worker() { Kill(); }

void Worker::Kill() {
  if (pid_ == 0) return;
  kill(pid_, SIGKILL);
  llvm::sys::RetryAfterSignal(-1, waitpid, pid_, nullptr, 0);
  pid_ = 0;
}

std::optional<ChildResult> Worker::Poll(const ChildLimits& limits) {
  int status = 0;
  if (waitpid(pid_, &status, WNOHANG) == pid_) {
    pid_ = 0;
    return WIFSIGNALED(status)
               ? ChildResult{.end = ChildResult::End::kSignalled,
                             .code = WTERMSIG(status)}
               : ChildResult{.code = WEXITSTATUS(status)};
  }
  const absl::Duration cpu_time = CpuTimeOf(pid_);
  if (std::exchange(watched_task_, channel_->tasks()) != watched_task_) {
    cpu_time_before_task_ = cpu_time;
    last_seen_busy_ = absl::Now();
    return std::nullopt;
  }
  const TreeUsage usage = MeasureTree(pid_);
  if (std::exchange(cpu_time_of_tree_, usage.cpu_time) != usage.cpu_time)
    last_seen_busy_ = absl::Now();
  const bool timed_out = cpu_time - cpu_time_before_task_ >
                             limits.cpu_time + channel_->extra_time() ||
                         absl::Now() - last_seen_busy_ > limits.wall_time;
  if (!timed_out && usage.resident_bytes <= limits.resident_bytes) {
    return std::nullopt;
  }
  Kill();
  return ChildResult{.end = timed_out ? ChildResult::End::kTimedOut
                                      : ChildResult::End::kOutOfMemory};
}

}  // namespace morph
