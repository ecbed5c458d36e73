#include "source/process/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"
#include "source/process/process_tree.h"
#include "source/support/status.h"
#include "source/support/trap_signal.h"

namespace morph {
namespace {

using End = ChildResult::End;

constexpr int kSampleMilliseconds = 25;

// A child's pipes: its standard output and error, and its answer to us.
enum Stream { kOut, kErr, kAnswer, kStreams };

absl::Status SystemError(llvm::StringRef action) {
  return Error("cannot " + action + ": " + llvm::sys::StrError());
}

bool WriteAll(int descriptor, llvm::StringRef bytes) {
  llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/false);
  out << bytes;
  out.flush();
  const bool written = !out.has_error();
  out.clear_error();
  return written;
}

class RunningChild {
 public:
  RunningChild() = default;
  RunningChild(const RunningChild&) = delete;
  ~RunningChild() {
    Stop(End::kTimedOut);
    Reap();
  }

  absl::Status StartCommand(const std::vector<std::string>& command,
                            llvm::StringRef input) {
    program_ = command.front();
    stop_signal_ = SIGTERM;
    const pid_t parent = getpid();
    return Fork([&] {
      const int file = memfd_create("input", MFD_CLOEXEC);
      const bool ready = file >= 0 && WriteAll(file, input) &&
                         lseek(file, 0, SEEK_SET) == 0 &&
                         dup2(file, STDIN_FILENO) >= 0;
      const SupervisorReport report =
          ready ? Supervise(command, parent) : SupervisorReport{errno};
      return std::string(reinterpret_cast<const char*>(&report), sizeof report);
    });
  }

  absl::Status StartFunction(llvm::function_ref<std::string()> body) {
    const pid_t parent = getpid();
    return Fork([&] {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      if (getppid() != parent) return std::string();
      // Ctrl-C is for the parent to act on; here it would look like a crash.
      signal(SIGINT, SIG_IGN);
      const rlimit no_core = {0, 0};
      setrlimit(RLIMIT_CORE, &no_core);
      dup2(STDERR_FILENO, STDOUT_FILENO);
      return body();
    });
  }

  // The child answers each request on the socket, and ends it with a zero byte.
  absl::Status StartServer(int socket, const ForkedServer::Handler& handler) {
    is_server_ = true;
    return StartFunction([&] {
      FILE* requests = fdopen(socket, "r");
      char* request = nullptr;
      size_t capacity = 0;
      while (getdelim(&request, &capacity, '\0', requests) > 0) {
        WriteAll(answer_end_, handler(request) + '\0');
      }
      return std::string();
    });
  }

  bool has_answered() const {
    return is_server_ && !stopped_for_ && texts_[kAnswer].ends_with('\0');
  }

  ChildResult TakeAnswer() {
    texts_[kAnswer].pop_back();
    cpu_time_before_.reset();
    return {.out = std::exchange(texts_[kAnswer], {}),
            .err = std::exchange(texts_[kErr], {})};
  }

  bool running() const { return pipes_[kAnswer] >= 0 && !has_answered(); }

  void AddPipes(std::vector<pollfd>& watched) const {
    for (const int pipe : pipes_) watched.push_back({pipe, POLLIN, 0});
  }

  void ReadPipes(const ChildLimits& limits) {
    // The answer's pipe closes last: when it has, the others hold all there is.
    for (const Stream stream : {kAnswer, kOut, kErr}) {
      std::array<char, 1 << 16> buffer;
      while (pipes_[stream] >= 0) {
        const ssize_t size = read(pipes_[stream], buffer.data(), buffer.size());
        if (size < 0) break;
        texts_[stream].append(buffer.data(), size);
        const bool flooded = stream != kAnswer &&
                             std::ssize(texts_[stream]) > limits.output_bytes;
        if (flooded) {
          texts_[stream].resize(limits.output_bytes);
          Stop(End::kFlooded);
        }
        if (flooded || size == 0) close(std::exchange(pipes_[stream], -1));
      }
    }
  }

  void EnforceLimits(const ChildLimits& limits, absl::Duration elapsed) {
    if (!running()) return;
    if (elapsed > limits.wall_time) Stop(End::kTimedOut);
    if (limits.cpu_time == ChildLimits().cpu_time &&
        limits.resident_bytes == ChildLimits().resident_bytes) {
      return;
    }
    const TreeUsage usage = MeasureTree(pid_);
    // A request's time counts from its first sample, which most never reach.
    if (!cpu_time_before_) cpu_time_before_ = usage.cpu_time;
    if (usage.cpu_time - *cpu_time_before_ > limits.cpu_time)
      Stop(End::kTimedOut);
    if (usage.resident_bytes > limits.resident_bytes) Stop(End::kOutOfMemory);
  }

  absl::StatusOr<ChildResult> Finish() {
    int status = Reap();
    ChildResult result = {.out = std::move(texts_[program_ ? kOut : kAnswer]),
                          .err = std::move(texts_[kErr])};
    if (program_ && texts_[kAnswer].size() == sizeof(SupervisorReport)) {
      SupervisorReport report;
      std::memcpy(&report, texts_[kAnswer].data(), sizeof report);
      if (report.start_error) {
        return Error("cannot run " + *program_ + ": " +
                     llvm::sys::StrError(report.start_error));
      }
      status = report.wait_status;
    }
    result.end = stopped_for_.value_or(WIFSIGNALED(status) ? End::kSignalled
                                                           : End::kExited);
    result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    return result;
  }

 private:
  absl::Status Fork(llvm::function_ref<std::string()> body) {
    std::array<int, kStreams> write_ends = {-1, -1, -1};
    bool piped = true;
    for (int stream = 0; piped && stream < kStreams; ++stream) {
      std::array<int, 2> ends = {-1, -1};
      piped = pipe2(ends.data(), O_CLOEXEC) == 0 &&
              fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
      pipes_[stream] = ends[0];
      write_ends[stream] = ends[1];
    }
    llvm::outs().flush();
    pid_ = piped ? fork() : -1;
    if (pid_ == 0) {
      // Inherited handlers would delete the parent's temporary files.
      for (int number = 1; number < NSIG; ++number) {
        if (!IsTakenSignal(number)) signal(number, SIG_DFL);
      }
      for (const int pipe : pipes_) close(pipe);
      dup2(write_ends[kOut], STDOUT_FILENO);
      dup2(write_ends[kErr], STDERR_FILENO);
      answer_end_ = write_ends[kAnswer];
      _exit(WriteAll(answer_end_, body()) ? 0 : 1);
    }
    const absl::Status status =
        pid_ < 0 ? SystemError("start a process") : absl::OkStatus();
    for (const int end : write_ends) close(end);
    return status;
  }

  void Stop(End reason) {
    if (stopped_for_) return;
    stopped_for_ = reason;
    if (pid_ > 0) kill(pid_, stop_signal_);
  }

  int Reap() {
    for (int& pipe : pipes_) {
      if (pipe >= 0) close(std::exchange(pipe, -1));
    }
    int status = 0;
    if (pid_ > 0) llvm::sys::RetryAfterSignal(-1, waitpid, pid_, &status, 0);
    pid_ = -1;
    return status;
  }

  pid_t pid_ = -1;
  int stop_signal_ = SIGKILL;
  bool is_server_ = false;
  int answer_end_ = -1;  // In the child.
  std::optional<absl::Duration> cpu_time_before_ = absl::ZeroDuration();
  std::optional<std::string> program_;
  std::array<int, kStreams> pipes_ = {-1, -1, -1};
  std::array<std::string, kStreams> texts_;
  std::optional<End> stopped_for_;
};

void AwaitAll(llvm::MutableArrayRef<RunningChild> children,
              const ChildLimits& limits) {
  const absl::Time start = absl::Now();
  absl::Time sampled = start;
  while (true) {
    std::vector<pollfd> watched;
    for (const RunningChild& child : children) {
      if (child.running()) child.AddPipes(watched);
    }
    if (watched.empty()) return;
    poll(watched.data(), watched.size(), kSampleMilliseconds);
    for (RunningChild& child : children) child.ReadPipes(limits);
    const absl::Time now = absl::Now();
    if (now - sampled < absl::Milliseconds(kSampleMilliseconds)) continue;
    sampled = now;
    for (RunningChild& child : children) {
      child.EnforceLimits(limits, now - start);
    }
  }
}

}  // namespace

std::string ChildResult::DescribeEnd() const {
  switch (end) {
    case End::kExited:
      return absl::StrCat("exited with status ", code);
    case End::kSignalled:
      return absl::StrCat("died of signal ", code, " (", strsignal(code), ")");
    case End::kTimedOut:
      return "ran past the time limit";
    case End::kOutOfMemory:
      return "grew past the memory limit";
    case End::kFlooded:
      return "wrote past the output limit";
  }
}

absl::StatusOr<std::string> FindProgram(llvm::StringRef name) {
  if (name.empty()) return Error("the program's name is empty");
  const llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name);
  if (!path) return Error("cannot run " + name + ": it is not on the PATH");
  if (const std::error_code error =
          llvm::sys::fs::access(*path, llvm::sys::fs::AccessMode::Execute)) {
    return Error("cannot run " + name + ": " + error.message());
  }
  return *path;
}

absl::StatusOr<ChildResult> RunCommand(const std::vector<std::string>& command,
                                       const ChildLimits& limits,
                                       llvm::StringRef input) {
  RunningChild child;
  MORPH_RETURN_IF_ERROR(child.StartCommand(command, input));
  AwaitAll(child, limits);
  return child.Finish();
}

absl::StatusOr<std::vector<ChildResult>> RunCommands(
    llvm::ArrayRef<std::vector<std::string>> commands,
    const ChildLimits& limits) {
  std::vector<RunningChild> children(commands.size());
  for (size_t i = 0; i < commands.size(); ++i) {
    MORPH_RETURN_IF_ERROR(children[i].StartCommand(commands[i], ""));
  }
  AwaitAll(children, limits);
  std::vector<ChildResult> results(commands.size());
  for (size_t i = 0; i < commands.size(); ++i) {
    MORPH_ASSIGN_OR_RETURN(results[i], children[i].Finish());
  }
  return results;
}

absl::StatusOr<ChildResult> RunForked(llvm::function_ref<std::string()> body,
                                      const ChildLimits& limits) {
  RunningChild child;
  MORPH_RETURN_IF_ERROR(child.StartFunction(body));
  AwaitAll(child, limits);
  return child.Finish();
}

struct ForkedServer::Connection {
  ~Connection() { close(socket); }

  RunningChild child;
  int socket = -1;
};

ForkedServer::ForkedServer(Handler handler) : handler_(std::move(handler)) {}

ForkedServer::~ForkedServer() = default;

absl::StatusOr<ChildResult> ForkedServer::Ask(llvm::StringRef request,
                                              const ChildLimits& limits) {
  std::unique_ptr<Connection> connection = std::move(connection_);
  if (!connection) {
    // Unlike a pipe, a socket can be written to without risking SIGPIPE.
    std::array<int, 2> ends = {};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())) {
      return SystemError("start a process");
    }
    connection = std::make_unique<Connection>();
    connection->socket = ends[0];
    const absl::Status started =
        connection->child.StartServer(ends[1], handler_);
    close(ends[1]);
    MORPH_RETURN_IF_ERROR(started);
  }
  const std::string message = request.str() + '\0';
  for (llvm::StringRef rest = message; !rest.empty();) {
    const ssize_t sent = llvm::sys::RetryAfterSignal(
        -1, send, connection->socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0) break;
    rest = rest.drop_front(sent);
  }
  AwaitAll(connection->child, limits);
  if (!connection->child.has_answered()) return connection->child.Finish();
  connection_ = std::move(connection);
  return connection_->child.TakeAnswer();
}

}  // namespace morph
