#include "source/campaign/scheduler.h"

#include <algorithm>

namespace morph {
namespace {

// Nothing is ever given up for good: a mutation may bring a seed into play.
constexpr double kLeastSeedWeight = 0.02;
constexpr int kMostDraws = 200;
constexpr double kUsualChance = 50;
constexpr double kLeastChance = 20;
constexpr double kGreatestChance = 95;

}  // namespace

void Scheduler::Record::Note(const AttemptRecord& attempt) {
  ++attempts;
  const Verdict& verdict = attempt.verdict;
  useful += verdict.is_bug() ||
            (verdict.kind != Verdict::Kind::kUnjudged && verdict.changed);
  bugs += verdict.is_bug();
}

double Scheduler::Record::Usefulness(double guess,
                                     double weight_of_guess) const {
  return (static_cast<double>(useful) + guess * weight_of_guess) /
         (static_cast<double>(attempts) + weight_of_guess);
}

void Scheduler::Note(const AttemptRecord& record) {
  Experience& experience = by_aim_[record.aim];
  experience.overall.Note(record);
  experience.by_seed[record.seed].Note(record);
  for (const std::string& pass : record.passes)
    experience.by_pass[pass].Note(record);
}

size_t Scheduler::ChooseSeed(const std::string& aim, size_t seeds,
                             Random& random,
                             llvm::function_ref<double(size_t)> prior) const {
  const auto experience = by_aim_.find(aim);
  const auto learned = [&](size_t seed) {
    if (experience == by_aim_.end()) return 1.0;
    const auto found = experience->second.by_seed.find(seed);
    if (found == experience->second.by_seed.end()) return 1.0;
    const Record& record = found->second;
    // A seed that keeps showing bugs mostly shows known ones.
    const double bug_share = static_cast<double>(record.bugs) /
                             static_cast<double>(record.attempts + 20);
    return std::max(kLeastSeedWeight,
                    record.Usefulness(1, 0.5) / (1 + 10 * bug_share));
  };
  size_t seed = 0;
  for (int draws = 0; draws < kMostDraws; ++draws) {
    seed = random.Below(seeds);
    if (static_cast<double>(random.Below(10'000)) <
        10'000 * learned(seed) * prior(seed)) {
      break;
    }
  }
  return seed;
}

std::map<std::string, int> Scheduler::EnablingChances(
    const std::string& aim) const {
  std::map<std::string, int> chances;
  const auto experience = by_aim_.find(aim);
  if (experience == by_aim_.end()) return chances;
  const double usual = experience->second.overall.Usefulness(0.5, 2);
  for (const auto& [pass, record] : experience->second.by_pass) {
    const double lift = record.Usefulness(usual, 20) / usual;
    chances[pass] = static_cast<int>(
        std::clamp(kUsualChance * lift * lift, kLeastChance, kGreatestChance));
  }
  return chances;
}

}  // namespace morph
