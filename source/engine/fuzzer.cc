#include "source/engine/fuzzer.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "source/ir/crash_recovery.h"
#include "source/support/bisect.h"
#include "source/support/status.h"

namespace morph {
namespace {

constexpr int kDefaultEnablingChance = 60;
constexpr int kChanceToFollowRecommendation = 60;
constexpr size_t kMostRecommendations = 8;
// Turns without progress, per pass, before every pass is enabled, and before
// the module is taken to offer no more.
constexpr size_t kIdleTurnsBeforeWidening = 8;
constexpr size_t kIdleTurnsBeforeStopping = 100;
constexpr size_t kFirstCheckedStretch = 8;
constexpr size_t kStepsPerExtraRound = 500;
constexpr size_t kMostRoundsPerTurn = 16;

template <typename Names>
absl::Status UnknownName(llvm::StringRef what, llvm::StringRef name,
                         const Names& known) {
  const llvm::StringRef nearest =
      *llvm::min_element(known, [&](llvm::StringRef a, llvm::StringRef b) {
        return name.edit_distance(a) < name.edit_distance(b);
      });
  return Error("unknown " + what + " '" + name + "'; did you mean '" + nearest +
               "'?");
}

std::vector<const FuzzerPass*> AllowedPasses(const FuzzerOptions& options) {
  const bool names_one_of_mode =
      llvm::any_of(options.passes, [&](const std::string& name) {
        return KindsByPass().at(name)->mode == options.mode;
      });
  std::vector<const FuzzerPass*> passes;
  for (const auto& [name, kind] : KindsByPass()) {
    if (llvm::is_contained(options.passes, name) ||
        (!names_one_of_mode && kind->mode == options.mode)) {
      passes.push_back(&kind->pass);
    }
  }
  return passes;
}

// A pass is faster while its code is in the processor's caches, and a large
// variant has room for longer turns without losing variety.
size_t RoundsPerTurn(size_t steps) {
  return std::clamp<size_t>(steps / kStepsPerExtraRound, 1, kMostRoundsPerTurn);
}

// Decides which pass has the next turn.
class Schedule {
 public:
  Schedule(const FuzzerOptions& options, Random& random) : random_(random) {
    for (const FuzzerPass* pass : AllowedPasses(options)) {
      const auto given = options.enabling_chances.find(pass->name);
      const bool enabled =
          llvm::is_contained(options.passes, pass->name) ||
          random.Percent(given == options.enabling_chances.end()
                             ? kDefaultEnablingChance
                             : given->second);
      const int chance =
          random.Between(pass->chance.first, pass->chance.second);
      (enabled ? enabled_ : disabled_).push_back({pass, chance});
    }
  }

  // False when no pass finds work any more.
  bool RunOneTurn(FuzzerContext& context) {
    if (idle_turns_ >= kIdleTurnsBeforeWidening * enabled_.size()) {
      llvm::append_range(enabled_, std::exchange(disabled_, {}));
    }
    if (idle_turns_ >= kIdleTurnsBeforeStopping * enabled_.size()) return false;

    Entry entry = random_.Pick(enabled_);
    if (!recommended_.empty() &&
        random_.Percent(kChanceToFollowRecommendation)) {
      entry = recommended_.front();
      recommended_.pop_front();
    }
    const size_t before = context.steps().size();
    for (size_t rounds = RoundsPerTurn(before); rounds > 0 && context.HasRoom();
         --rounds) {
      do {
        entry.pass->run(context);
      } while (context.HasRoom() && random_.Percent(entry.chance));
    }

    if (context.steps().size() == before) {
      ++idle_turns_;
    } else {
      idle_turns_ = 0;
      Recommend(entry.pass->recommends);
    }
    return true;
  }

 private:
  struct Entry {
    const FuzzerPass* pass;
    int chance;
  };

  // One only, or recommendations would breed and crowd out every other pass.
  void Recommend(llvm::ArrayRef<std::string> names) {
    if (names.empty() || recommended_.size() >= kMostRecommendations) return;
    const std::string& name = names[random_.Below(names.size())];
    const auto entry = llvm::find_if(
        enabled_, [&](const Entry& e) { return e.pass->name == name; });
    if (entry != enabled_.end()) recommended_.push_back(*entry);
  }

  Random& random_;
  std::vector<Entry> enabled_;
  std::vector<Entry> disabled_;
  std::deque<Entry> recommended_;
  size_t idle_turns_ = 0;
};

Fuzzed FuzzOnce(Original& original, const FuzzerOptions& options,
                llvm::ArrayRef<Checking> checking) {
  FuzzerContext context(original, options, checking);
  Schedule schedule(options, context.random());
  while (context.HasRoom() && schedule.RunOneTurn(context)) {
  }
  Fuzzed result = {.module = std::move(context.variant()).TakeModule(),
                   .steps = std::move(context.steps()),
                   .redone = !checking.empty(),
                   .guesses = std::move(context.guesses())};
  for (const auto& [kind, counts] : context.counts()) {
    result.counts[kind->name] = counts;
  }
  return result;
}

// The position of a step that turns an accepted module into one that is not.
// The first `accepted` steps give an accepted one, and all of them do not.
size_t FindBreakingStep(Original& original, llvm::ArrayRef<Step> steps,
                        size_t accepted) {
  const auto is_refused = [&](size_t length) {
    Variant variant(original, Checking::kTouched);
    for (const Step& step : steps.take_front(length)) variant.Apply(step);
    return !original.Accepts(variant.module());
  };
  return FirstThatHolds(accepted, steps.size(), is_refused) - 1;
}

}  // namespace

absl::Status CheckFuzzerOptions(const FuzzerOptions& options) {
  if (options.transformations > kMaxSerial / 2) {
    return Error("at most " + llvm::Twine(kMaxSerial / 2) +
                 " transformations fit in one log");
  }
  for (const std::string& name : options.passes) {
    const auto found = KindsByPass().find(name);
    if (found == KindsByPass().end()) {
      return UnknownName("pass", name, llvm::make_first_range(KindsByPass()));
    }
    if (options.mode == Mode::kPreserve &&
        found->second->mode == Mode::kMutate) {
      return Error("pass '" + name + "' changes behaviour; add --mode=mutate");
    }
  }
  const auto dialects = llvm::to_vector(Dialects().getDialectNames());
  for (const std::string& name : options.dialects) {
    if (!llvm::is_contained(dialects, name)) {
      return UnknownName("dialect", name, dialects);
    }
  }
  return absl::OkStatus();
}

Fuzzed Fuzz(Original& original, const FuzzerOptions& options) {
  const CrashRecoveryScope recovery;
  // Checking the whole after every step takes quadratic time, so only the steps
  // from a culprit on get that: more of them each time that it happens.
  std::vector<Checking> checking;
  for (size_t stretch = kFirstCheckedStretch;; stretch *= 4) {
    Fuzzed result = FuzzOnce(original, options, checking);
    if (result.steps.size() <= checking.size() ||
        original.Accepts(*result.module)) {
      return result;
    }
    const size_t culprit =
        FindBreakingStep(original, result.steps, checking.size());
    checking.resize(culprit, Checking::kTouched);
    checking.resize(culprit + stretch, Checking::kWhole);
  }
}

}  // namespace morph
