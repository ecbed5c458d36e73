#ifndef SOURCE_PROCESS_CHILD_H_
#define SOURCE_PROCESS_CHILD_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

// Child processes under limits. Nothing that a child started is left when a
// call returns, nor when this process is killed.
namespace morph {

// Processor time and memory are sampled, and summed over a child's descendants.
struct ChildLimits {
  absl::Duration wall_time = absl::InfiniteDuration();
  absl::Duration cpu_time = absl::InfiniteDuration();
  int64_t resident_bytes = INT64_MAX;
  int64_t output_bytes = int64_t{64} << 20;  // Per stream.
};

struct ChildResult {
  enum class End { kExited, kSignalled, kTimedOut, kOutOfMemory, kFlooded };

  bool succeeded() const { return end == End::kExited && code == 0; }
  // For example "exited with status 3".
  std::string DescribeEnd() const;

  End end = End::kExited;
  int code = 0;  // The exit status or the signal.
  std::string out;
  std::string err;
};

// The path of a program, which is looked up on PATH unless it has a slash.
absl::StatusOr<std::string> FindProgram(llvm::StringRef name);

// Runs a program, without a shell. It is an error if it cannot be started.
absl::StatusOr<ChildResult> RunCommand(const std::vector<std::string>& command,
                                       const ChildLimits& limits,
                                       llvm::StringRef input = "");

// Runs them all at the same time, each under the limits.
absl::StatusOr<std::vector<ChildResult>> RunCommands(
    llvm::ArrayRef<std::vector<std::string>> commands,
    const ChildLimits& limits);

// Runs `body` in a fork of this process, which must have one thread. `out` is
// what the body returned; `err` is what it wrote to either standard stream.
absl::StatusOr<ChildResult> RunForked(llvm::function_ref<std::string()> body,
                                      const ChildLimits& limits);

// A fork of this process that answers one request after another, which is much
// cheaper than a fork for each. After a death, the next request forks anew.
class ForkedServer {
 public:
  // Runs in the fork. Neither a request nor an answer may hold a zero byte.
  using Handler = std::function<std::string(llvm::StringRef request)>;

  explicit ForkedServer(Handler handler);
  ~ForkedServer();

  // As RunForked, with the limits for this request alone.
  absl::StatusOr<ChildResult> Ask(llvm::StringRef request,
                                  const ChildLimits& limits);

 private:
  struct Connection;

  Handler handler_;
  std::unique_ptr<Connection> connection_;
};

}  // namespace morph

#endif  // SOURCE_PROCESS_CHILD_H_
