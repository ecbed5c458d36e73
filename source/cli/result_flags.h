#ifndef SOURCE_CLI_RESULT_FLAGS_H_
#define SOURCE_CLI_RESULT_FLAGS_H_

#include <string>
#include <vector>

#include "source/cli/command.h"
#include "source/report/results.h"

namespace morph {

// How the commands that work on a hunt's folder give their results: --json and
// --junit.
class ResultFlags {
 public:
  explicit ResultFlags(Command& command);

  // Call it before the work, which may be long.
  absl::Status CheckOutput(llvm::ArrayRef<std::string> inputs,
                           const std::string& folder) const;

  // Returns the exit code of a command that looks for bugs.
  absl::StatusOr<int> Give(const Results& results,
                           void (*print)(const Results&,
                                         llvm::raw_ostream&)) const;

 private:
  cl::opt<bool> json_;
  cl::opt<std::string> junit_;
};

// --known.
class KnownFlag : public cl::list<std::string> {
 public:
  explicit KnownFlag(Command& command);
};

}  // namespace morph

#endif  // SOURCE_CLI_RESULT_FLAGS_H_
