#include "source/compiler/warm_process.h"

#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <set>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/MemoryBuffer.h"
#include "source/compiler/resident/descriptors.h"
#include "source/process/process_tree.h"

namespace morph {

llvm::StringRef ResidentImage();

namespace {

using End = ChildResult::End;

constexpr int kSampleMilliseconds = 25;

std::vector<std::string> EnvironmentWithResident() {
  std::vector<std::string> variables = {
      absl::StrCat("LD_PRELOAD=/proc/self/fd/", int{resident::kImage}),
      absl::StrCat(resident::kVariable, "=1"), "LLVM_DISABLE_SYMBOLIZATION=1",
      // Or each run would look its symbols up again.
      "LD_BIND_NOW=1"};
  for (char** entry = environ; *entry; ++entry) {
    if (llvm::StringRef variable = *entry;
        variable.consume_front("LD_PRELOAD=")) {
      variables.front() += ":" + variable.str();
    } else {
      variables.emplace_back(variable);
    }
  }
  return variables;
}

bool Fill(int file, llvm::StringRef bytes) {
  return pwrite(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes) &&
         ftruncate(file, std::ssize(bytes)) == 0 &&
         lseek(file, 0, SEEK_SET) == 0;
}

}  // namespace

WarmProcess::WarmProcess() : owner_(getpid()) {
  for (int& file : files_) file = memfd_create("tool", MFD_CLOEXEC);
}

WarmProcess::~WarmProcess() {
  Kill();
  for (const int file : files_) close(file);
  close(socket_);
}

std::unique_ptr<WarmProcess> WarmProcess::Start(
    const std::vector<std::string>& command) {
  std::unique_ptr<WarmProcess> process(new WarmProcess);
  const std::array<int, kFiles>& files = process->files_;
  std::array<int, 2> ends = {};
  if (!Fill(files[kImage], ResidentImage()) ||
      socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()))
    return nullptr;
  process->socket_ = ends[0];

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const auto& [ours, its] : std::initializer_list<std::pair<int, int>>{
           {files[kIn], STDIN_FILENO},
           {files[kOut], STDOUT_FILENO},
           {files[kErr], STDERR_FILENO},
           {files[kImage], resident::kImage},
           {files[kHits], resident::kHits},
           {ends[1], resident::kSocket},
           {breakpoints::TableDescriptor(), resident::kTable}}) {
    if (ours >= 0) posix_spawn_file_actions_adddup2(&actions, ours, its);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error =
      posix_spawnp(&process->pid_, command.front().c_str(), &actions,
                   &attributes, AsArguments(command).data(),
                   AsArguments(EnvironmentWithResident()).data());
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error) process->pid_ = 0;

  const std::optional<ChildResult> ready =
      error ? std::nullopt : process->Await({.wall_time = absl::Seconds(30)});
  if (!ready || !ready->succeeded()) return nullptr;
  process->idle_bytes_ = MeasureTree(process->pid_).resident_bytes;
  return process;
}

bool WarmProcess::is_usable() const { return pid_ > 0 && owner_ == getpid(); }

std::optional<ChildResult> WarmProcess::Run(
    llvm::StringRef input, const ChildLimits& limits,
    std::vector<breakpoints::Block>* hits) {
  std::optional<ChildResult> result;
  if (Fill(files_[kIn], input) && send(socket_, "", 1, MSG_NOSIGNAL) == 1)
    result = Await(limits);
  if (!result ||
      (result->end != End::kExited && result->end != End::kSignalled))
    Kill();
  if (!result) return std::nullopt;
  result->out = Drain(kOut, limits.output_bytes);
  result->err = Drain(kErr, limits.output_bytes);
  const std::string blocks = Drain(kHits, INT64_MAX);
  if (hits && !blocks.empty()) {
    hits->resize(blocks.size() / sizeof(breakpoints::Block));
    std::memcpy(hits->data(), blocks.data(),
                hits->size() * sizeof(breakpoints::Block));
  }
  return result;
}

std::optional<ChildResult> WarmProcess::Await(const ChildLimits& limits) {
  const absl::Time start = absl::Now();
  // Processor time counts from the first sample, which most runs never reach.
  std::optional<absl::Duration> cpu_time_before;
  for (pollfd watched = {socket_, POLLIN, 0};
       poll(&watched, 1, kSampleMilliseconds) <= 0;) {
    const TreeUsage usage = MeasureTree(pid_);
    if (!cpu_time_before) cpu_time_before = usage.cpu_time;
    if (absl::Now() - start > limits.wall_time ||
        usage.cpu_time - *cpu_time_before > limits.cpu_time)
      return ChildResult{.end = End::kTimedOut};
    if (usage.resident_bytes - idle_bytes_ > limits.resident_bytes)
      return ChildResult{.end = End::kOutOfMemory};
    if (std::max(lseek(files_[kOut], 0, SEEK_CUR),
                 lseek(files_[kErr], 0, SEEK_CUR)) > limits.output_bytes)
      return ChildResult{.end = End::kFlooded};
  }
  int status = 0;
  if (recv(socket_, &status, sizeof status, MSG_WAITALL) != sizeof status)
    return std::nullopt;
  return WIFSIGNALED(status)
             ? ChildResult{.end = End::kSignalled, .code = WTERMSIG(status)}
             : ChildResult{.code = WEXITSTATUS(status)};
}

std::string WarmProcess::Drain(File file, int64_t most_bytes) const {
  std::string bytes(
      std::clamp<int64_t>(lseek(files_[file], 0, SEEK_CUR), 0, most_bytes),
      '\0');
  if (bytes.empty()) return bytes;
  bytes.resize(
      std::max<ssize_t>(0, pread(files_[file], bytes.data(), bytes.size(), 0)));
  Fill(files_[file], "");
  return bytes;
}

void WarmProcess::Kill() {
  if (!is_usable()) return;
  kill(-pid_, SIGKILL);
  llvm::sys::RetryAfterSignal(-1, waitpid, pid_, nullptr, 0);
  pid_ = 0;
}

std::vector<std::string> WarmProcess::LoadedFiles() const {
  const auto maps = llvm::MemoryBuffer::getFileAsStream(
      absl::StrCat("/proc/", pid_, "/maps"));
  std::set<std::string> files;
  for (const llvm::StringRef line :
       llvm::split(maps ? (*maps)->getBuffer() : "", '\n')) {
    if (line.contains("xp ") && line.contains('/'))
      files.emplace(line.substr(line.find('/')));
  }
  return {files.begin(), files.end()};
}

}  // namespace morph
