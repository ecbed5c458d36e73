#ifndef SOURCE_CLI_TARGET_FLAGS_H_
#define SOURCE_CLI_TARGET_FLAGS_H_

#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "source/cli/command.h"
#include "source/cli/duration_flag.h"
#include "source/oracle/target.h"

namespace morph {

// The flags that name a compiler under test: --pipeline, --tool, --native, and
// its limits --timeout and --memory-limit.
class TargetFlags {
 public:
  explicit TargetFlags(Command& command);

  // Whether any flag was given that only a target has.
  bool given() const;
  const std::vector<std::string>& pipelines() const { return pipeline_values_; }
  // For a command whose --timeout limits a TEST too.
  absl::Duration TimeoutOr(absl::Duration otherwise) const;

  // For a command that takes --pipeline exactly once.
  absl::StatusOr<std::unique_ptr<Target>> Make(
      mlir::MLIRContext& context) const;
  // All but the pipeline.
  absl::StatusOr<Target::Options> Options() const;

 private:
  std::vector<std::string> pipeline_values_;
  cl::list<std::string, std::vector<std::string>> pipelines_;
  cl::opt<std::string> tool_;
  cl::opt<bool> native_;
  SecondsFlag timeout_;
  cl::opt<unsigned> memory_megabytes_;
};

}  // namespace morph

#endif  // SOURCE_CLI_TARGET_FLAGS_H_
