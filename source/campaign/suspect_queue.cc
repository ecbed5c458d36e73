#include "source/campaign/suspect_queue.h"

#include <algorithm>
#include <set>
#include <utility>

#include "llvm/ADT/StringExtras.h"

namespace morph {
namespace {

constexpr size_t kMostWaiting = 200;
constexpr size_t kMostNovelKept = 50;

std::string FamilyOf(const Suspect& suspect) {
  const Verdict& verdict = suspect.verdict;
  return (Name(verdict.kind) + " " + verdict.pass + " " + verdict.signature +
          " " + llvm::join(suspect.skipped_patterns, " "))
      .str();
}

}  // namespace

int SuspectQueue::Triaged(const std::string& key) const {
  const auto found = triaged_.find(key);
  return found == triaged_.end() ? 0 : found->second;
}

int SuspectQueue::TimesTriaged(const Suspect& suspect) const {
  return Triaged(FamilyOf(suspect));
}

int SuspectQueue::Staleness(const Suspect& suspect) const {
  const std::string family = FamilyOf(suspect);
  // Wrong values are what machine code is likely to show.
  const int weight =
      suspect.verdict.symptom == Verdict::Symptom::kValues ? 1 : 2;
  return weight * (Triaged(family) + 4 * Triaged(family + suspect.seed)) +
         (suspect.verdict.kind == Verdict::Kind::kHang);
}

bool SuspectQueue::Add(Suspect suspect) {
  waiting_.push_back(std::move(suspect));
  if (waiting_.size() <= kMostWaiting) return true;
  std::map<std::string, int> alike;
  for (const Suspect& other : waiting_) ++alike[FamilyOf(other) + other.seed];
  const auto redundancy = [&](const Suspect& other) {
    return Staleness(other) + 4 * alike[FamilyOf(other) + other.seed];
  };
  waiting_.erase(std::ranges::max_element(waiting_, {}, redundancy));
  return false;
}

std::vector<Suspect>::const_iterator SuspectQueue::Next() const {
  return std::ranges::min_element(waiting_, {}, [&](const Suspect& suspect) {
    return std::pair(Staleness(suspect), suspect.log.size());
  });
}

bool SuspectQueue::NextIsNovel() const {
  return !empty() && Triaged(FamilyOf(*Next())) == 0;
}

Suspect SuspectQueue::Pop() {
  const auto next = Next();
  Suspect suspect = *next;
  waiting_.erase(next);
  ++triaged_[FamilyOf(suspect)];
  ++triaged_[FamilyOf(suspect) + suspect.seed];
  return suspect;
}

std::vector<Suspect> SuspectQueue::Novel() const {
  std::vector<Suspect> novel;
  std::set<std::string> seen;
  for (const Suspect& suspect : waiting_) {
    const std::string family = FamilyOf(suspect);
    if (Triaged(family) == 0 && novel.size() < kMostNovelKept &&
        seen.insert(family).second) {
      novel.push_back(suspect);
    }
  }
  return novel;
}

}  // namespace morph
