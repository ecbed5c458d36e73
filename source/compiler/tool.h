#ifndef SOURCE_COMPILER_TOOL_H_
#define SOURCE_COMPILER_TOOL_H_

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "source/compiler/pipeline.h"
#include "source/compiler/warm_process.h"

namespace morph {

struct ToolRun {
  llvm::StringRef input;
  Pipeline pipeline;
  ChildLimits limits;
  std::vector<std::string> flags;
  // The verifier runs after each pass.
  bool verifies = true;
  // In a new process, just as a user would run it.
  bool cold = false;
  // It takes ten times as long as the run, and needs a new process.
  bool symbolizes = false;
  std::vector<breakpoints::Block>* hits = nullptr;
};

// A program with mlir-opt's command line, which is kept warm where that is
// possible.
class Tool {
 public:
  Tool(std::string program, std::vector<std::string> arguments)
      : program_(std::move(program)), arguments_(std::move(arguments)) {}

  const std::string& program() const { return program_; }
  const std::vector<std::string>& arguments() const { return arguments_; }

  absl::StatusOr<ChildResult> Run(const ToolRun& run);
  // What it prints for a flag such as --version, on either stream.
  std::string Ask(const std::string& flag) const;
  // Those of its program and libraries that hold MLIR's code or are built on
  // it. The error says why they cannot be traced.
  absl::StatusOr<std::vector<std::string>> FilesToTrace() const;

 private:
  std::vector<std::string> Command(llvm::ArrayRef<std::string> flags) const;
  absl::StatusOr<ChildResult> RunCold(const ToolRun& run) const;
  std::unique_ptr<WarmProcess> StartWarm(std::vector<std::string> flags) const;
  WarmProcess* WarmFor(const std::vector<std::string>& flags);

  struct Slot {
    int uses = 0;
    std::unique_ptr<WarmProcess> process;
    int table = -1;
  };

  std::string program_;
  std::vector<std::string> arguments_;
  // By the flags.
  std::map<std::vector<std::string>, Slot> slots_;
  bool stays_cold_ = false;
};

}  // namespace morph

#endif  // SOURCE_COMPILER_TOOL_H_
