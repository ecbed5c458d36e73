#ifndef SOURCE_TRIAGE_SAME_VERDICT_H_
#define SOURCE_TRIAGE_SAME_VERDICT_H_

#include <functional>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "source/compiler/crash_recorder.h"
#include "source/ir/interestingness.h"
#include "source/oracle/checker.h"
#include "source/process/child.h"

namespace morph {

// Whether `found` is the bug that `wanted` is: the same kind, and the same
// signature or, for wrong code, a symptom at least as convincing.
bool IsSameVerdict(const Verdict& wanted, const Verdict& found);

// Finds a candidate interesting if a checker finds the same bug on it. It
// refuses undefined behaviour, unless the original has some. The pipeline never
// runs in this process: one fork takes candidate after candidate until it dies.
class SameVerdictTest : public InterestingnessTest {
 public:
  struct Options {
    // Past these, Test fails with DeadlineExceeded.
    absl::Time deadline = absl::InfiniteFuture();
    int64_t max_tests = INT64_MAX;
    // Asked about each candidate that shows the bug.
    std::function<bool(mlir::ModuleOp, const Checker&)> refuses;
  };

  // `checker` gives `wanted` on the program that `original` was made from.
  SameVerdictTest(const Checker& checker, Verdict wanted,
                  const Reference& original, Options options);

  absl::StatusOr<std::vector<bool>> Test(
      llvm::ArrayRef<mlir::ModuleOp> candidates) override;

  // Test for one candidate, and any checker.
  absl::StatusOr<bool> Holds(mlir::ModuleOp candidate, const Checker& checker);
  const Checker& checker() const { return checker_; }
  void set_checker(Checker checker);

  // The verdict on the latest interesting candidate.
  const Verdict& latest() const { return latest_; }
  const interpreter::Limits& limits() const { return limits_; }
  int64_t tests() const { return tests_; }

 private:
  absl::StatusOr<Verdict> Judge(mlir::ModuleOp candidate,
                                const Checker& checker, bool in_process) const;
  absl::StatusOr<Verdict> AskServer(mlir::ModuleOp candidate);

  Checker checker_;
  Verdict wanted_;
  Verdict latest_;
  bool allows_undefined_;
  interpreter::Limits limits_;
  Options options_;
  int64_t tests_ = 0;
  CrashRecorder recorder_;
  std::optional<ForkedServer> server_;
};

}  // namespace morph

#endif  // SOURCE_TRIAGE_SAME_VERDICT_H_
