#include "source/campaign/growth.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "source/engine/dependencies.h"
#include "source/engine/replayer.h"
#include "source/oracle/observed_facts.h"
#include "source/support/bisect.h"
#include "source/transformations/preserving/schedules/draw_schedule.h"
#include "source/triage/describe.h"

namespace morph {
namespace {

constexpr int kChanceToMutate = 65;
constexpr int kMostMutations = 10;
constexpr int kChanceToObserve = 25;

struct Mutant {
  std::vector<Step> steps;
  Reference reference;
  std::vector<uint64_t> guesses;
};

bool CanBeJudged(const Reference& reference) {
  return reference.JudgeItself().kind == Verdict::Kind::kOk;
}

// Finds the step that spoiled the program by bisection, and keeps the others if
// they are sound without it, or else those before it.
std::optional<Mutant> DropHarmfulSteps(Seed& seed,
                                       const std::vector<Step>& steps,
                                       const interpreter::Limits& limits) {
  std::optional<Mutant> best;
  const auto keep_if_sound = [&](llvm::ArrayRef<Step> candidate) {
    Replayed replayed = Replay(seed.original(), candidate);
    Reference reference(*replayed.module, limits);
    if (!CanBeJudged(reference)) return false;
    best = {std::move(replayed.steps), std::move(reference)};
    return true;
  };
  const size_t spoiled = FirstThatHolds(
      seed.closing_steps()->size(), steps.size(), [&](size_t count) {
        return !keep_if_sound(llvm::ArrayRef(steps).take_front(count));
      });
  if (spoiled < steps.size()) keep_if_sound(Without(steps, spoiled - 1));
  return best;
}

std::optional<Mutant> Mutate(Seed& seed, const FuzzerOptions& options) {
  Fuzzed fuzzed = Fuzz(seed.original(), options);
  const interpreter::Limits limits = LimitsForVariantOf(seed.reference());
  Reference reference(*fuzzed.module, limits);
  // A seed that cannot run is still good for crashes, whatever is done to it.
  if (CanBeJudged(reference) || !CanBeJudged(seed.reference())) {
    return Mutant{std::move(fuzzed.steps), std::move(reference),
                  std::move(fuzzed.guesses)};
  }
  return DropHarmfulSteps(seed, fuzzed.steps, limits);
}

}  // namespace

interpreter::Limits LimitsWithoutBase() {
  interpreter::Limits limits = HuntLimits();
  limits.max_steps = 20'000;
  return limits;
}

interpreter::Limits LimitsForVariantOf(const Reference& program) {
  interpreter::Limits limits = LimitsWithoutBase();
  if (program.ended()) limits.max_steps += 12 * program.steps();
  return limits;
}

std::optional<Fuzzed> WithDrawnSchedule(Seed& seed, const Fuzzed& variant,
                                        Random& random) {
  std::optional<protos::SetSchedule> message =
      DrawSchedule(*variant.module, random);
  if (!message) return std::nullopt;
  std::vector<Step> steps = variant.steps;
  steps.push_back({.serial = steps.empty() ? 1 : steps.back().serial + 1,
                   .message = std::make_shared<const protos::SetSchedule>(
                       *std::move(message))});
  Replayed replayed = Replay(seed.original(), steps);
  if (replayed.steps.size() != steps.size()) return std::nullopt;
  return Fuzzed{std::move(replayed.module), std::move(steps)};
}

Grown GrowFreely(Seed& seed, FuzzerOptions options) {
  options.mode = Mode::kMutate;
  Grown grown = {.variant = Fuzz(seed.original(), options)};
  grown.first_preserving = grown.variant.steps.size();
  return grown;
}

Grown Grow(Seed& seed, FuzzerOptions options, bool may_mutate) {
  Random random(options.seed);
  const size_t total = options.transformations;
  options.first_steps = *seed.closing_steps();
  Grown grown;
  std::vector<uint64_t> guesses;
  if (may_mutate && total > 0 && random.Percent(kChanceToMutate)) {
    options.mode = Mode::kMutate;
    options.seed = random.Bits();
    options.transformations =
        std::min<size_t>(total, random.Between(1, kMostMutations));
    if (std::optional<Mutant> mutant = Mutate(seed, options)) {
      options.first_steps = std::move(mutant->steps);
      grown.mutant = std::move(mutant->reference);
      guesses = std::move(mutant->guesses);
    }
  }
  grown.first_preserving = options.first_steps.size();
  options.mode = Mode::kPreserve;
  // Those that it names mutate.
  options.passes.clear();
  options.seed = random.Bits();
  options.transformations =
      total + seed.closing_steps()->size() - grown.first_preserving;
  const Reference& base = grown.mutant ? *grown.mutant : seed.reference();
  if (options.transformations > 0 && random.Percent(kChanceToObserve) &&
      CanBeJudged(base)) {
    AppendObservedFacts(seed.original(), LimitsForVariantOf(base),
                        options.first_steps)
        .IgnoreError();
  }
  grown.variant = Fuzz(seed.original(), options);
  grown.variant.guesses = std::move(guesses);
  return grown;
}

}  // namespace morph
