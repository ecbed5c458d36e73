#include "source/process/sandbox.h"

#include <seccomp.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include "source/process/shared_memory.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr int kHarmlessCalls[] = {SCMP_SYS(brk),
                                  SCMP_SYS(munmap),
                                  SCMP_SYS(mprotect),
                                  SCMP_SYS(mremap),
                                  SCMP_SYS(clock_gettime),
                                  SCMP_SYS(gettimeofday),
                                  SCMP_SYS(futex),
                                  SCMP_SYS(getpid),
                                  SCMP_SYS(gettid),
                                  SCMP_SYS(rt_sigaction),
                                  SCMP_SYS(rt_sigprocmask),
                                  SCMP_SYS(rt_sigreturn),
                                  SCMP_SYS(exit_group),
                                  SCMP_SYS(exit)};

int AddRules(scmp_filter_ctx filter) {
  int error = 0;
  const auto allow = [&](int call, llvm::ArrayRef<scmp_arg_cmp> conditions) {
    if (error) return;
    error = seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call,
                                   conditions.size(), conditions.data());
  };
  const auto first_is = [](int value) {
    return scmp_arg_cmp{0, SCMP_CMP_EQ, static_cast<scmp_datum_t>(value)};
  };
  for (const int call : kHarmlessCalls) allow(call, {});
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    allow(SCMP_SYS(write), first_is(stream));
    allow(SCMP_SYS(writev), first_is(stream));
  }
  // A file that is open already could be changed through a mapping.
  allow(SCMP_SYS(mmap),
        scmp_arg_cmp{3, SCMP_CMP_MASKED_EQ, MAP_ANONYMOUS, MAP_ANONYMOUS});
  allow(SCMP_SYS(tgkill), first_is(getpid()));  // For abort().
  return error;
}

}  // namespace

absl::Status EnterSandbox() {
  StopSharingMemory();
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
  const llvm::scope_exit release([&] { seccomp_release(filter); });
  int error = AddRules(filter);
  if (!error) error = seccomp_load(filter);
  return error
             ? Error("cannot enter the sandbox: " + llvm::sys::StrError(-error))
             : absl::OkStatus();
}

}  // namespace morph
