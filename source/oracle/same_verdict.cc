#include "source/oracle/same_verdict.h"

#include <algorithm>
#include <utility>

#include "absl/time/clock.h"
#include "source/support/status.h"

namespace morph {

bool IsSameBug(const Verdict& wanted, const Verdict& found) {
  if (found.kind != wanted.kind) return false;
  return wanted.kind == Verdict::Kind::kWrongCode
             ? found.symptom >= wanted.symptom
             : found.signature == wanted.signature;
}

SameVerdictTest::SameVerdictTest(Target& target, Verdict wanted,
                                 const Reference& original, Options options)
    : target_(&target),
      wanted_(wanted),
      latest_(std::move(wanted)),
      allows_undefined_(original.has_undefined_behaviour()),
      limits_(original.limits()),
      options_(options) {
  // A cut often leaves a loop that never ends.
  constexpr int64_t kSpareSteps = 20'000;
  const int64_t steps = original.ended() ? original.steps() : 50 * kSpareSteps;
  limits_.max_steps = std::min(limits_.max_steps, 4 * steps + kSpareSteps);
}

void SameVerdictTest::set_target(Target& target) {
  target_ = &target;
  server_.reset();
}

absl::StatusOr<Verdict> SameVerdictTest::Judge(mlir::ModuleOp candidate,
                                               Target& target,
                                               bool in_process) const {
  const Reference reference(candidate, limits_);
  if ((reference.has_undefined_behaviour() && !allows_undefined_) ||
      (wanted_.kind == Verdict::Kind::kWrongCode && !reference.ended())) {
    return reference.JudgeItself();
  }
  return in_process ? target.CheckInProcess(candidate, reference)
                    : target.Check(candidate, reference);
}

absl::StatusOr<Verdict> SameVerdictTest::AskServer(mlir::ModuleOp candidate) {
  if (!server_) {
    server_.emplace([this](llvm::StringRef text) {
      box_.Arm();
      const absl::StatusOr<OwnedModule> module =
          ParseModule(text, "candidate", target_->context());
      return BlackBox::Pack(
          module.ok() ? Judge(**module, *target_, /*in_process=*/true).value()
                      : Verdict{.kind = Verdict::Kind::kUnjudged});
    });
  }
  MORPH_ASSIGN_OR_RETURN(const ChildResult answer,
                         server_->Ask(PrintModule(candidate, {.generic = true}),
                                      target_->limits()));
  return box_.Unpack(answer);
}

absl::StatusOr<std::vector<bool>> SameVerdictTest::Test(
    llvm::ArrayRef<mlir::ModuleOp> candidates) {
  std::vector<bool> answers;
  for (mlir::ModuleOp candidate : candidates) {
    MORPH_ASSIGN_OR_RETURN(const bool holds, Holds(candidate, *target_));
    answers.push_back(holds);
  }
  return answers;
}

absl::StatusOr<bool> SameVerdictTest::Holds(mlir::ModuleOp candidate,
                                            Target& target) {
  if (absl::Now() > options_.deadline) {
    return absl::DeadlineExceededError("the time is up");
  }
  if (tests_ == options_.max_tests) {
    return absl::DeadlineExceededError("the step limit was reached");
  }
  ++tests_;
  // A tool and machine code run in children of their own anyway.
  const bool served = &target == target_ && target.options().tool.empty() &&
                      !target.options().native;
  MORPH_ASSIGN_OR_RETURN(
      Verdict found, served ? AskServer(candidate)
                            : Judge(candidate, target, /*in_process=*/false));
  if (!IsSameBug(wanted_, found)) return false;
  latest_ = std::move(found);
  return true;
}

}  // namespace morph
