#include "source/triage/same_verdict.h"

#include <algorithm>
#include <utility>

#include "absl/time/clock.h"
#include "source/oracle/failures.h"
#include "source/support/json_fields.h"
#include "source/support/status.h"

namespace morph {

bool IsSameVerdict(const Verdict& wanted, const Verdict& found) {
  if (found.kind != wanted.kind) return false;
  return wanted.kind == Verdict::Kind::kWrongCode
             ? found.symptom >= wanted.symptom
             : found.signature == wanted.signature;
}

SameVerdictTest::SameVerdictTest(const Checker& checker, Verdict wanted,
                                 const Reference& original, Options options)
    : checker_(checker.For(wanted.kind)),
      wanted_(wanted),
      latest_(std::move(wanted)),
      allows_undefined_(original.has_undefined_behaviour()),
      limits_(original.limits()),
      options_(std::move(options)) {
  // A cut often leaves a loop that never ends.
  constexpr int64_t kSpareSteps = 20'000;
  const int64_t steps = original.ended() ? original.steps() : 50 * kSpareSteps;
  limits_.max_steps = std::min(limits_.max_steps, 4 * steps + kSpareSteps);
}

void SameVerdictTest::set_checker(Checker checker) {
  checker_ = std::move(checker);
  server_.reset();
}

absl::StatusOr<Verdict> SameVerdictTest::Judge(mlir::ModuleOp candidate,
                                               const Checker& checker,
                                               bool in_process) const {
  const Reference reference(candidate, limits_);
  if ((reference.has_undefined_behaviour() && !allows_undefined_) ||
      (wanted_.kind == Verdict::Kind::kWrongCode && !reference.ended() &&
       !checker.options().runs_indirectly())) {
    return reference.JudgeItself();
  }
  return in_process ? checker.CheckInProcess(candidate, reference)
                    : checker.Check(candidate, reference);
}

absl::StatusOr<Verdict> SameVerdictTest::AskServer(mlir::ModuleOp candidate) {
  if (!server_) {
    server_.emplace([this](llvm::StringRef text) {
      recorder_.Arm();
      const absl::StatusOr<OwnedModule> module =
          ParseModule(text, "candidate", checker_.context());
      return Encode(module.ok()
                        ? Judge(**module, checker_, /*in_process=*/true).value()
                        : Verdict{.kind = Verdict::Kind::kUnjudged});
    });
  }
  MORPH_ASSIGN_OR_RETURN(const ChildResult answer,
                         server_->Ask(PrintModule(candidate, {.generic = true}),
                                      checker_.options().limits()));
  return VerdictFrom(answer, recorder_);
}

absl::StatusOr<std::vector<bool>> SameVerdictTest::Test(
    llvm::ArrayRef<mlir::ModuleOp> candidates) {
  std::vector<bool> answers;
  for (mlir::ModuleOp candidate : candidates) {
    MORPH_ASSIGN_OR_RETURN(const bool holds, Holds(candidate, checker_));
    answers.push_back(holds);
  }
  return answers;
}

absl::StatusOr<bool> SameVerdictTest::Holds(mlir::ModuleOp candidate,
                                            const Checker& checker) {
  if (absl::Now() > options_.deadline) {
    return absl::DeadlineExceededError("the time is up");
  }
  if (tests_ == options_.max_tests) {
    return absl::DeadlineExceededError("the step limit was reached");
  }
  ++tests_;
  // The limits of a server would count the children that do the work.
  const bool served = &checker == &checker_ && !checker.options().native &&
                      checker.options().runner.empty() &&
                      !checker.compiler().abilities().isolates_itself;
  MORPH_ASSIGN_OR_RETURN(
      Verdict found, served ? AskServer(candidate)
                            : Judge(candidate, checker, /*in_process=*/false));
  if (!IsSameVerdict(wanted_, found) ||
      (options_.refuses && options_.refuses(candidate, checker))) {
    return false;
  }
  latest_ = std::move(found);
  return true;
}

}  // namespace morph
