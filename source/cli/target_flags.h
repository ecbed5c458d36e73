#ifndef SOURCE_CLI_TARGET_FLAGS_H_
#define SOURCE_CLI_TARGET_FLAGS_H_

#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "source/cli/command.h"
#include "source/cli/duration_flag.h"
#include "source/oracle/checker.h"

namespace morph {

// The flags that name a compiler under test, how its results are run, and its
// limits.
class CompilerFlags {
 public:
  explicit CompilerFlags(Command& command);

  // Whether any was given but --timeout, which limits a TEST too.
  bool given() const;
  absl::Duration TimeoutOr(absl::Duration otherwise) const;
  absl::StatusOr<CheckOptions> Options() const;
  const std::vector<std::string>& tools() const { return tool_values_; }

  // One for each --tool, or else the linked one. They live as long as this.
  absl::StatusOr<std::vector<Compiler*>> MakeAll(mlir::MLIRContext& context);
  absl::StatusOr<Compiler*> MakeOne(mlir::MLIRContext& context);

 private:
  std::vector<std::string> tool_values_;
  cl::list<std::string, std::vector<std::string>> tools_;
  cl::list<std::string> tool_arguments_;
  cl::opt<std::string> lower_;
  cl::opt<std::string> runner_;
  cl::opt<bool> native_;
  SecondsFlag timeout_;
  cl::opt<unsigned> memory_megabytes_;
  cl::opt<unsigned> runs_;
  std::vector<std::unique_ptr<Compiler>> compilers_;
};

// The TARGET of the command line: a compiler, and --pipeline.
class TargetFlags : public CompilerFlags {
 public:
  explicit TargetFlags(Command& command);

  bool names_target() const { return !pipelines().empty() || given(); }
  const std::vector<std::string>& pipelines() const { return pipeline_values_; }

  // A --tool reads what the linked MLIR cannot.
  absl::StatusOr<OwnedModule> Load(mlir::MLIRContext& context,
                                   const std::string& path);

  // For a command that takes one pipeline. Without --pipeline, it is the one
  // that the file at `module_path` asks for.
  absl::StatusOr<Checker> MakeChecker(mlir::MLIRContext& context,
                                      const std::string& module_path);

 private:
  absl::StatusOr<Pipeline> ChoosePipeline(Compiler& compiler,
                                          const std::string& module_path) const;

  std::vector<std::string> pipeline_values_;
  cl::list<std::string, std::vector<std::string>> pipelines_;
};

}  // namespace morph

#endif  // SOURCE_CLI_TARGET_FLAGS_H_
