
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "source/compiler/resident/descriptors.h"
#include "source/compiler/resident/snapshot.h"
#include "source/compiler/resident/traps.h"

namespace morph::resident {
namespace {

// What a run leaks, such as descriptors, ends with its process.
constexpr int kRunsPerProcess = 500;

// Of one forked process. It outlasts going back, and the parent can read it.
struct Runner {
  Snapshot snapshot;
  Traps traps;
  pid_t pid;
  int runs;
  bool is_running;
};

bool is_waiting_for_input = false;
bool traces = false;
Traps* traps = nullptr;
Runner* runner = nullptr;

void* MapShared(size_t bytes, int file = -1) {
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                      MAP_SHARED | (file < 0 ? MAP_ANONYMOUS : 0), file, 0);
  if (memory == MAP_FAILED) _exit(1);
  return memory;
}

void Send(int number) {
  if (write(kSocket, &number, sizeof number) < 0) _exit(1);
}

void OnTrap(int number, siginfo_t*, void* context) {
  if (const std::optional<Block> block = traps->Resume(context)) {
    syscall(SYS_write, kHits, &*block, sizeof(Block));
    return;
  }
  signal(number, SIG_DFL);
  raise(number);
}

void SetTraps() {
  static Traps parents;
  const off_t bytes = lseek(kTable, 0, SEEK_END);
  if (bytes <= 0) return;
  struct sigaction action = {};
  action.sa_sigaction = OnTrap;
  action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK;
  sigaction(SIGTRAP, &action, nullptr);
  traps = &parents;
  traces = traps->Set(*static_cast<BlockTable*>(MapShared(bytes, kTable)));
}

// Returns in a fork, once for each run.
void AwaitRun(bool goes_back) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  runner->pid = getpid();
  if (traces) traps = &(runner->traps = *traps);
  if (goes_back) runner->snapshot.Take();
  char request = 0;
  if (syscall(SYS_read, kSocket, &request, 1) != 1) kill(0, SIGKILL);
  runner->is_running = true;
  if (traces) traps->RemoveKnown();
}

// It comes after the destructors of what the run made, which flush its output,
// and before all others.
void EndRun(int code, void*) {
  if (!runner || runner->pid != getpid()) return;
  fflush(nullptr);
  runner->is_running = false;
  Send(W_EXITCODE(code & 0xFF, 0));
  if (++runner->runs == kRunsPerProcess || !runner->snapshot.CanGoBack())
    _exit(0);
  runner->snapshot.GoBack();
}

void Serve() {
  if (!__libc_single_threaded) _exit(1);
  for (const int descriptor : {kSocket, kTable, kHits})
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  on_exit(EndRun, nullptr);
  SetTraps();
  Send(0);
  for (bool goes_back = true;;) {
    if (traces) traps->RemoveKnown();
    runner = static_cast<Runner*>(MapShared(sizeof(Runner)));
    const pid_t child = fork();
    if (child == 0) return AwaitRun(goes_back);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) _exit(1);
    if (runner->is_running) {
      Send(status);
    } else if (status != 0) {
      // This tool does not survive going back.
      if (!goes_back) _exit(1);
      goes_back = false;
    }
    munmap(runner, sizeof(Runner));
  }
}

[[gnu::constructor]] void Start() {
  if (!getenv(kVariable)) return;
  unsetenv(kVariable);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core = {};
  setrlimit(RLIMIT_CORE, &no_core);
  Snapshot::PrepareHeap();
  is_waiting_for_input = true;
}

}  // namespace

// Stands in for the C library's.
extern "C" [[gnu::visibility("default")]] ssize_t Read(
    int descriptor, void* buffer, size_t size) __asm__("read");

ssize_t Read(int descriptor, void* buffer, size_t size) {
  if (descriptor == STDIN_FILENO && is_waiting_for_input) {
    is_waiting_for_input = false;
    Serve();
  }
  return syscall(SYS_read, descriptor, buffer, size);
}

extern "C" [[gnu::visibility("default")]] int LibrarysSigaction(
    int number, const struct sigaction* action,
    struct sigaction* old) __asm__("__sigaction");

// LLVM gives up every signal before it prints a stack, whose code may have
// breakpoints.
extern "C" [[gnu::visibility("default")]] int Sigaction(
    int number, const struct sigaction* action,
    struct sigaction* old) __asm__("sigaction");

int Sigaction(int number, const struct sigaction* action,
              struct sigaction* old) {
  return LibrarysSigaction(number,
                           traces && number == SIGTRAP ? nullptr : action, old);
}

}  // namespace morph::resident
