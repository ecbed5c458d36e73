#include "source/report/statistics.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/str_cat.h"
#include "llvm/ADT/DenseSet.h"

namespace morph {
namespace {

constexpr size_t kMostReasons = 100;
constexpr size_t kMostTimelineRows = 200;

void CountReason(Tally& tally, const std::string& reason) {
  ++tally[tally.size() < kMostReasons || tally.contains(reason)
              ? reason
              : "other reasons"];
}

void AddCounts(Tally& tally, const Tally& more) {
  for (const auto& [name, count] : more) tally[name] += count;
}

// Rows that lie closer than an even spread make room.
void Thin(std::vector<std::vector<double>>& timeline, double seconds) {
  if (timeline.size() < kMostTimelineRows) return;
  const double spacing = 2 * seconds / kMostTimelineRows;
  double last = -spacing;
  std::erase_if(timeline, [&](const std::vector<double>& row) {
    if (row.empty() || row[0] - last < spacing) return true;
    last = row[0];
    return false;
  });
}

std::string MainReason(const Tally& reasons) {
  return reasons.empty() ? "" : ": " + Commonest(reasons).front().first;
}

}  // namespace

void PassCounts::Note(const Verdict& verdict, bool worked,
                      llvm::ArrayRef<std::string> fired) {
  ++runs;
  changed += worked || verdict.is_bug();
  judged += worked && verdict.kind != Verdict::Kind::kUnjudged;
  for (const std::string& pattern : fired) {
    const auto place = llvm::lower_bound(patterns, pattern);
    if (place == patterns.end() || *place != pattern)
      patterns.insert(place, pattern);
  }
}

void PassCounts::Append(const PassCounts& other) {
  runs += other.runs;
  changed += other.changed;
  judged += other.judged;
  std::vector<std::string> both;
  std::ranges::set_union(patterns, other.patterns, std::back_inserter(both));
  patterns = std::move(both);
}

int64_t Counts::CountPatterns() const {
  llvm::DenseSet<llvm::StringRef> names;
  for (const auto& [name, pass] : passes) names.insert_range(pass.patterns);
  return names.size();
}

void Counts::NoteAttempt(const Verdict& verdict, bool worked) {
  const auto kind = verdict.own_fault ? Verdict::Kind::kUnjudged : verdict.kind;
  ++attempts;
  ++verdicts[Name(kind).str()];
  changed += worked || verdict.is_bug();
  judged_for_crashes += !verdict.own_fault && verdict.judged_for_crashes();
  if (kind != Verdict::Kind::kUnjudged) {
    ++tests;
    return;
  }
  CountReason(unjudged_reasons,
              verdict.own_fault ? "a fault in mlir-morph" : verdict.signature);
}

void Counts::NoteUnconfirmed(const std::string& reason) {
  ++unconfirmed;
  CountReason(unconfirmed_reasons, reason);
}

void Counts::MarkTime(int64_t findings) {
  Thin(timeline, seconds);
  timeline.push_back({std::round(seconds * 8) / 8, static_cast<double>(tests),
                      static_cast<double>(findings)});
  Thin(coverage_timeline, seconds);
  coverage_timeline.push_back({timeline.back().front(),
                               static_cast<double>(blocks),
                               static_cast<double>(CountPatterns())});
}

void Counts::Append(const Counts& other) {
  Thin(timeline, seconds);
  const double found = timeline.empty() ? 0 : timeline.back().back();
  for (const std::vector<double>& row : other.timeline) {
    if (row.size() < 3) continue;
    timeline.push_back({seconds + row[0], static_cast<double>(tests) + row[1],
                        std::max(found, row[2])});
  }
  Thin(coverage_timeline, seconds);
  const auto patterns = static_cast<double>(CountPatterns());
  for (const std::vector<double>& row : other.coverage_timeline) {
    if (row.size() < 3) continue;
    coverage_timeline.push_back({seconds + row[0],
                                 std::max(static_cast<double>(blocks), row[1]),
                                 std::max(patterns, row[2])});
  }
  for (const auto& [name, pass] : other.passes) passes[name].Append(pass);
  blocks = std::max(blocks, other.blocks);
  corpus = std::max(corpus, other.corpus);
  seconds_judging += other.seconds_judging;
  seconds_exploring += other.seconds_exploring;
  attempts += other.attempts;
  tests += other.tests;
  judged_for_crashes += other.judged_for_crashes;
  changed += other.changed;
  seconds += other.seconds;
  confirmed += other.confirmed;
  untriaged += other.untriaged;
  unconfirmed += other.unconfirmed;
  AddCounts(verdicts, other.verdicts);
  AddCounts(unjudged_reasons, other.unjudged_reasons);
  AddCounts(unconfirmed_reasons, other.unconfirmed_reasons);
}

Counts Statistics::Total() const {
  Counts total;
  for (const Run& run : runs) total.Append(run.counts);
  total.blocks = std::max(total.blocks, joined_blocks);
  total.corpus = std::max(total.corpus, joined_corpus);
  return total;
}

void Statistics::Merge(const Statistics& other) {
  next_attempt = std::max(next_attempt, other.next_attempt);
  for (Run run : other.runs) {
    // Its command was given for another folder.
    run.finished = true;
    const auto same =
        llvm::find_if(runs, [&](const Run& mine) { return mine.id == run.id; });
    if (same == runs.end()) {
      runs.push_back(std::move(run));
    } else if (same->counts.seconds < run.counts.seconds) {
      *same = std::move(run);
    }
  }
}

std::string WhyInconclusive(const Counts& run) {
  if (run.attempts == 0) return "nothing was judged: no variant was finished";
  if (run.judged_for_crashes == 0) {
    return "nothing was judged" + MainReason(run.unjudged_reasons);
  }
  if (run.unconfirmed > 0 && run.confirmed == 0) {
    return absl::StrCat("none of ", run.unconfirmed,
                        " bug verdicts could be confirmed",
                        MainReason(run.unconfirmed_reasons));
  }
  return "";
}

std::vector<std::pair<std::string, int64_t>> Commonest(const Tally& tally) {
  std::vector<std::pair<std::string, int64_t>> sorted(tally.begin(),
                                                      tally.end());
  llvm::sort(sorted, [](const auto& a, const auto& b) {
    return std::pair(-a.second, a.first) < std::pair(-b.second, b.first);
  });
  return sorted;
}

}  // namespace morph
