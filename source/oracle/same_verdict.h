#ifndef SOURCE_ORACLE_SAME_VERDICT_H_
#define SOURCE_ORACLE_SAME_VERDICT_H_

#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "source/ir/interestingness.h"
#include "source/oracle/black_box.h"
#include "source/oracle/target.h"
#include "source/process/child.h"

namespace morph {

// Whether `found` is the bug that `wanted` is: the same kind, and the same
// signature or, for wrong code, a symptom at least as convincing.
bool IsSameBug(const Verdict& wanted, const Verdict& found);

// Finds a candidate interesting if a target has the same bug on it. It refuses
// undefined behaviour, unless the original has some. The pipeline never runs in
// this process: one fork takes candidate after candidate until it dies.
class SameVerdictTest : public InterestingnessTest {
 public:
  struct Options {
    // Past these, Test fails with DeadlineExceeded.
    absl::Time deadline = absl::InfiniteFuture();
    int64_t max_tests = INT64_MAX;
  };

  // `target` gives `wanted` on the program that `original` was made from.
  SameVerdictTest(Target& target, Verdict wanted, const Reference& original,
                  Options options);

  absl::StatusOr<std::vector<bool>> Test(
      llvm::ArrayRef<mlir::ModuleOp> candidates) override;

  // Test for one candidate, and any target.
  absl::StatusOr<bool> Holds(mlir::ModuleOp candidate, Target& target);
  void set_target(Target& target);

  // The verdict on the latest interesting candidate.
  const Verdict& latest() const { return latest_; }
  const interpreter::Limits& limits() const { return limits_; }
  int64_t tests() const { return tests_; }

 private:
  absl::StatusOr<Verdict> Judge(mlir::ModuleOp candidate, Target& target,
                                bool in_process) const;
  absl::StatusOr<Verdict> AskServer(mlir::ModuleOp candidate);

  Target* target_;
  Verdict wanted_;
  Verdict latest_;
  bool allows_undefined_;
  interpreter::Limits limits_;
  Options options_;
  int64_t tests_ = 0;
  BlackBox box_;
  std::optional<ForkedServer> server_;
};

}  // namespace morph

#endif  // SOURCE_ORACLE_SAME_VERDICT_H_
