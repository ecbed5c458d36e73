#ifndef SOURCE_CLI_INTERPRETER_FLAGS_H_
#define SOURCE_CLI_INTERPRETER_FLAGS_H_

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "source/cli/command.h"
#include "source/interpreter/machine/options.h"

namespace morph {

// The flags that `run` and `compare` share.
class InterpreterFlags {
 public:
  explicit InterpreterFlags(Command& command);

  absl::StatusOr<interpreter::Options> Get() const;

 private:
  cl::opt<std::string> entry_;
  cl::opt<int64_t> max_steps_;
  cl::opt<int64_t> max_memory_;
  cl::opt<int64_t> max_stack_depth_;
  cl::opt<int64_t> vscale_;
  cl::opt<bool> fuse_multiply_add_;
};

}  // namespace morph

#endif  // SOURCE_CLI_INTERPRETER_FLAGS_H_
