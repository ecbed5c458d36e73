#include "source/campaign/reproducer.h"

#include "absl/time/clock.h"
#include "source/campaign/seed_pool.h"

namespace morph {

void Reproducers::Reduce(mlir::ModuleOp module, Target& quick,
                         const Verdict& verdict,
                         const SameVerdictTest::Options& limits) {
  const auto keep = [&](mlir::ModuleOp best, const Pipeline& pipeline) {
    history_.push_back({best.clone(), pipeline});
    return absl::OkStatus();
  };
  keep(module, target_.options().pipeline).IgnoreError();
  ReduceBug(
      module, Reference(module, SeedLimits()), quick, verdict,
      {.test = limits, .skip_ahead = !pipeline_was_given_, .on_best = keep});

  const std::string given = target_.options().pipeline.ToString();
  if (!pipeline_was_given_ || smallest().pipeline.ToString() == given) return;
  const mlir::ModuleOp reduced = *smallest().module;
  const auto again = target_.Check(reduced, Reference(reduced, SeedLimits()));
  if (again.ok() && IsSameBug(verdict, *again)) return;
  while (smallest().pipeline.ToString() != given) history_.pop_back();
}

NativeEvidence Reproducers::RunNatively(const Reproducer& candidate) {
  const auto target = target_.With(candidate.pipeline);
  if (!target.ok()) return {.reason = std::string(target.status().message())};
  return (*target)->ConfirmNatively(*candidate.module, SeedLimits());
}

std::pair<const Reproducer*, NativeEvidence>
Reproducers::SmallestThatShowsNatively(absl::Time deadline) {
  std::pair best = {&smallest(), RunNatively(smallest())};
  const auto keep_if_it_shows = [&](size_t index) {
    NativeEvidence evidence = RunNatively(history_[index]);
    if (evidence.kind != NativeEvidence::Kind::kShowsBug) return false;
    best = {&history_[index], std::move(evidence)};
    return true;
  };
  size_t shows = 0;
  size_t hides = history_.size() - 1;
  if (best.second.kind == NativeEvidence::Kind::kShowsBug || hides == 0 ||
      absl::Now() > deadline || !keep_if_it_shows(0)) {
    return best;
  }
  while (hides - shows > 1 && absl::Now() < deadline) {
    const size_t middle = (shows + hides) / 2;
    (keep_if_it_shows(middle) ? shows : hides) = middle;
  }
  return best;
}

}  // namespace morph
