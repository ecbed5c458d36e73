#include "source/triage/reduction_history.h"

#include "absl/time/clock.h"
#include "source/reduce/reducer.h"
#include "source/support/bisect.h"
#include "source/triage/describe.h"
#include "source/triage/effect.h"

namespace morph {
namespace {

NativeEvidence RunNatively(const Reproducer& candidate,
                           const Checker& checker) {
  const absl::StatusOr<Checker> own = checker.With(candidate.pipeline);
  if (!own.ok()) return {.reason = std::string(own.status().message())};
  return ConfirmNatively(*own, *candidate.module, HuntLimits());
}

bool RunsDeadCode(mlir::ModuleOp module, const Checker& checker) {
  return MeasureEffect(module, Reference(module, HuntLimits()), checker) ==
         Effect::kRunsDeadCode;
}

}  // namespace

ReductionHistory::ReductionHistory(mlir::ModuleOp module,
                                   const Checker& checker,
                                   const Verdict& verdict,
                                   absl::Time deadline) {
  const auto keep = [&](mlir::ModuleOp best, const Pipeline& pipeline) {
    // The same module with fewer passes is the better start.
    if (history_.size() == 1 &&
        pipeline.passes.size() < history_.back().pipeline.passes.size() &&
        CountOps(best) == CountOps(*history_.back().module)) {
      history_.clear();
    }
    history_.push_back({best.clone(), pipeline});
    return absl::OkStatus();
  };
  const auto reduce = [&](const Checker& start, SameVerdictTest::Options test) {
    history_.clear();
    keep(module, start.pipeline()).IgnoreError();
    finished_ = ReduceBug(module, Reference(module, HuntLimits()), start,
                          verdict, {.test = std::move(test), .on_best = keep})
                    .stopped.ok();
  };
  reduce(checker, {.deadline = deadline});
  // Cuts leave much code dead, and so may trade the bug for one that needs it.
  if (verdict.kind != Verdict::Kind::kWrongCode || !finished_) return;
  const absl::StatusOr<Checker> last = checker.With(smallest().pipeline);
  // Without the passes that are not needed, as one may hide the effect.
  const absl::StatusOr<Checker> first = checker.With(history_.front().pipeline);
  if (last.ok() && first.ok() && RunsDeadCode(*smallest().module, *last) &&
      !RunsDeadCode(module, *first)) {
    reduce(*first, {.deadline = deadline, .refuses = RunsDeadCode});
  }
}

std::pair<const Reproducer*, NativeEvidence>
ReductionHistory::SmallestThatShowsNatively(const Checker& checker,
                                            absl::Time deadline) const {
  std::pair best = {&smallest(), RunNatively(smallest(), checker)};
  const auto hides = [&](size_t index) {
    if (absl::Now() > deadline) return true;
    NativeEvidence evidence = RunNatively(history_[index], checker);
    if (evidence.kind != NativeEvidence::Kind::kShowsBug) return true;
    best = {&history_[index], std::move(evidence)};
    return false;
  };
  if (best.second.kind != NativeEvidence::Kind::kShowsBug &&
      history_.size() > 1 && !hides(0)) {
    FirstThatHolds(0, history_.size() - 1, hides);
  }
  return best;
}

}  // namespace morph
