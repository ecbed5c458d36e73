#include "source/campaign/statistics.h"

#include <cmath>

namespace morph {
namespace {

constexpr size_t kMostReasons = 100;
constexpr size_t kMostTimelineRows = 400;

void CountReason(Tally& tally, const std::string& reason) {
  ++tally[tally.size() < kMostReasons || tally.contains(reason)
              ? reason
              : "other reasons"];
}

void AddCounts(Tally& tally, const Tally& more) {
  for (const auto& [name, count] : more) tally[name] += count;
}

}  // namespace

llvm::json::Value toJSON(const Tally& tally) {
  llvm::json::Object object;
  for (const auto& [name, count] : tally) object[AsUtf8(name)] = count;
  return object;
}

bool fromJSON(const llvm::json::Value& json, Tally& tally,
              llvm::json::Path path) {
  return llvm::json::fromJSON(
      json, static_cast<std::map<std::string, int64_t>&>(tally), path);
}

void Statistics::Note(const AttemptRecord& record) {
  ++attempts;
  ++verdicts[record.verdict];
  changed += record.changed;
  if (record.verdict != Name(Verdict::Kind::kUnjudged)) {
    ++tests;
    return;
  }
  CountReason(unjudged_reasons, record.why_unjudged);
}

void Statistics::NoteUnconfirmed(const std::string& reason) {
  ++unconfirmed;
  CountReason(unconfirmed_reasons, reason);
}

void Statistics::CountFindings(const std::vector<Finding>& all) {
  own_faults =
      llvm::count_if(all, [](const Finding& f) { return f.kind == kOwnFault; });
  findings = std::ssize(all) - own_faults;
}

void Statistics::MarkTime() {
  if (timeline.size() >= kMostTimelineRows) {
    // Rows that lie closer than an even spread make room.
    const double spacing = 2 * seconds / kMostTimelineRows;
    double last = -spacing;
    std::erase_if(timeline, [&](const std::vector<double>& row) {
      if (row.empty() || row[0] - last < spacing) return true;
      last = row[0];
      return false;
    });
  }
  timeline.push_back({std::round(seconds * 8) / 8, static_cast<double>(tests),
                      static_cast<double>(findings)});
}

void Statistics::Append(const Statistics& other) {
  for (const std::vector<double>& row : other.timeline) {
    if (row.size() < 3) continue;
    timeline.push_back({seconds + row[0], static_cast<double>(tests) + row[1],
                        std::max(static_cast<double>(findings), row[2])});
  }
  attempts += other.attempts;
  tests += other.tests;
  changed += other.changed;
  seconds += other.seconds;
  untriaged += other.untriaged;
  unconfirmed += other.unconfirmed;
  next_attempt = std::max(next_attempt, other.next_attempt);
  AddCounts(verdicts, other.verdicts);
  AddCounts(unjudged_reasons, other.unjudged_reasons);
  AddCounts(unconfirmed_reasons, other.unconfirmed_reasons);
}

}  // namespace morph
