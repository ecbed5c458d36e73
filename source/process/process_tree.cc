#include "source/process/process_tree.h"

#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

namespace morph {
namespace {

std::string ReadProcFile(pid_t pid, const std::string& name) {
  auto file =
      llvm::MemoryBuffer::getFileAsStream(absl::StrCat("/proc/", pid, name));
  return file ? (*file)->getBuffer().str() : "";
}

std::vector<int64_t> NumbersIn(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(text, words);
  std::vector<int64_t> numbers(words.size());
  for (size_t i = 0; i < words.size(); ++i) {
    llvm::to_integer(words[i], numbers[i], 10);
  }
  return numbers;
}

std::vector<int64_t> ChildrenOf(pid_t pid) {
  return NumbersIn(ReadProcFile(pid, absl::StrCat("/task/", pid, "/children")));
}

int Spawn(const std::vector<std::string>& command, pid_t& pid) {
  const std::vector<char*> words = AsArguments(command);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  return posix_spawnp(&pid, words[0], nullptr, &attributes, words.data(),
                      environ);
}

// Leaves the command unreaped, so that its group's id cannot be reused.
bool HasEnded(pid_t command) {
  siginfo_t info = {};
  waitid(P_PID, command, &info, WEXITED | WNOHANG | WNOWAIT);
  return info.si_pid == command;
}

}  // namespace

std::vector<char*> AsArguments(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words)
    pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

TreeUsage MeasureTree(pid_t root) {
  // Indexes of proc(5)'s fields, counted from the one after the name.
  constexpr int kFirstTime = 11;
  constexpr int kTimes = 4;
  constexpr int kResidentPages = 21;
  TreeUsage usage;
  const std::string stat = ReadProcFile(root, "/stat");
  const std::vector<int64_t> fields =
      NumbersIn(llvm::StringRef(stat).rsplit(')').second);
  if (fields.size() <= kResidentPages) return usage;
  for (int i = kFirstTime; i < kFirstTime + kTimes; ++i) {
    usage.cpu_time += absl::Seconds(fields[i]) / sysconf(_SC_CLK_TCK);
  }
  usage.resident_bytes = fields[kResidentPages] * sysconf(_SC_PAGESIZE);
  for (const int64_t child : ChildrenOf(root)) {
    const TreeUsage below = MeasureTree(child);
    usage.cpu_time += below.cpu_time;
    usage.resident_bytes += below.resident_bytes;
  }
  return usage;
}

SupervisorReport Supervise(const std::vector<std::string>& command,
                           pid_t parent) {
  sigset_t awaited;
  sigemptyset(&awaited);
  sigaddset(&awaited, SIGTERM);
  sigaddset(&awaited, SIGCHLD);
  sigprocmask(SIG_BLOCK, &awaited, nullptr);
  // In a group of its own, it outlives a kill of the parent's group.
  setpgid(0, 0);
  prctl(PR_SET_NAME, "morph-supervise");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  SupervisorReport report;
  if (getppid() != parent) return report;

  pid_t pid = 0;
  report.start_error = Spawn(command, pid);
  if (report.start_error) return report;
  while (!HasEnded(pid) && sigwaitinfo(&awaited, nullptr) != SIGTERM) {
  }
  kill(-pid, SIGKILL);
  kill(pid, SIGKILL);
  waitpid(pid, &report.wait_status, 0);
  // Each orphan becomes our child, and so do its children once it is dead.
  do {
    for (const int64_t orphan : ChildrenOf(getpid())) kill(orphan, SIGKILL);
  } while (wait(nullptr) > 0);
  return report;
}

}  // namespace morph
