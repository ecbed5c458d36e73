#include "source/campaign/worker.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <ctime>
#include <utility>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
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

void* MapShared(size_t bytes) {
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) llvm::report_bad_alloc_error("mmap failed");
  return memory;
}

void UnmapShared(void* memory, size_t bytes) { munmap(memory, bytes); }

void Mailbox::Post(llvm::StringRef topic, llvm::json::Value body) {
  const std::string line = llvm::formatv("{0} {1}\n", topic, std::move(body));
  if (line.size() > kCapacity - memory_->posted) return;
  llvm::copy(line, memory_->posts + memory_->posted);
  memory_->posted += line.size();
}

void Mailbox::Announce(const llvm::json::Value& task) {
  const std::string text = llvm::formatv("{0}", task);
  memory_->task_size = 0;
  ++memory_->tasks;
  if (text.size() > kCapacity) return;
  llvm::copy(text, memory_->task);
  memory_->task_size = text.size();
}

bool Mailbox::ShouldStop() const {
  return memory_->stop || memory_->posted > kCapacity / 2;
}

void Mailbox::Drain(
    llvm::function_ref<void(llvm::StringRef, const llvm::json::Value&)>
        receive) {
  const size_t start = std::exchange(drained_, memory_->posted);
  for (const llvm::StringRef line :
       llvm::split({memory_->posts + start, drained_ - start}, '\n')) {
    const auto [topic, text] = line.split(' ');
    if (auto body = llvm::expectedToOptional(llvm::json::parse(text))) {
      receive(topic, *body);
    }
  }
}

std::optional<llvm::json::Value> Mailbox::LastTask() const {
  return llvm::expectedToOptional(
      llvm::json::parse({memory_->task, memory_->task_size}));
}

absl::StatusOr<std::unique_ptr<Worker>> Worker::Start(
    llvm::function_ref<void(Mailbox&)> body) {
  std::unique_ptr<Worker> worker(new Worker);
  const pid_t parent = getpid();
  llvm::outs().flush();
  const pid_t pid = fork();
  if (pid < 0) return Error("cannot start a worker: " + llvm::sys::StrError());
  if (pid == 0) {
    DetachFromUser(parent);
    worker->black_box_.Arm();
    body(worker->mailbox_);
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
  if (std::exchange(watched_task_, mailbox_.tasks()) != watched_task_) {
    cpu_time_before_task_ = cpu_time;
    return std::nullopt;
  }
  const bool timed_out = cpu_time - cpu_time_before_task_ > limits.cpu_time;
  if (!timed_out && MeasureTree(pid_).resident_bytes <= limits.resident_bytes) {
    return std::nullopt;
  }
  Kill();
  return ChildResult{.end = timed_out ? ChildResult::End::kTimedOut
                                      : ChildResult::End::kOutOfMemory};
}

}  // namespace morph
