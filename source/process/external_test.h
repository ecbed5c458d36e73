#ifndef SOURCE_PROCESS_EXTERNAL_TEST_H_
#define SOURCE_PROCESS_EXTERNAL_TEST_H_

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "source/ir/interestingness.h"
#include "source/ir/module_io.h"

namespace morph {

// Asks the user's program, which gets the candidate's path as its last
// argument. Exit 0 is interesting; a timeout or a flood of output is not.
class ExternalTest : public InterestingnessTest {
 public:
  struct Options {
    std::vector<std::string> command;
    int jobs = 1;
    absl::Duration timeout = absl::Minutes(1);
    PrintOptions print;
  };

  static absl::StatusOr<std::unique_ptr<ExternalTest>> Create(Options options);

  int width() const override { return options_.jobs; }
  absl::StatusOr<std::vector<bool>> Test(
      llvm::ArrayRef<mlir::ModuleOp> candidates) override;

  // How many runs were stopped for their time or their output.
  int timeouts() const { return timeouts_; }
  // How the latest run that was not interesting ended, and its last complaint.
  const std::string& last_failure() const { return last_failure_; }

 private:
  explicit ExternalTest(Options options) : options_(std::move(options)) {}

  absl::Status TestAtOnce(llvm::ArrayRef<mlir::ModuleOp> candidates,
                          std::vector<bool>& answers);

  Options options_;
  int timeouts_ = 0;
  std::string last_failure_;
};

}  // namespace morph

#endif  // SOURCE_PROCESS_EXTERNAL_TEST_H_
