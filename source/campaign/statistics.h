#ifndef SOURCE_CAMPAIGN_STATISTICS_H_
#define SOURCE_CAMPAIGN_STATISTICS_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "llvm/Support/JSON.h"
#include "source/campaign/events.h"
#include "source/campaign/finding.h"

namespace morph {

// Named counts, as a JSON object.
struct Tally : std::map<std::string, int64_t> {};
llvm::json::Value toJSON(const Tally& tally);
bool fromJSON(const llvm::json::Value& json, Tally& tally,
              llvm::json::Path path);

// The contents of stats.json, summed over every run on the folder.
struct Statistics {
  static void Fields(auto& self, auto field) {
    field("format_version", self.format_version);
    field("attempts", self.attempts);
    field("tests", self.tests);
    field("changed", self.changed);
    field("seconds", self.seconds);
    field("verdicts", self.verdicts);
    field("unjudged_reasons", self.unjudged_reasons);
    field("findings", self.findings);
    field("own_faults", self.own_faults);
    field("untriaged", self.untriaged);
    field("unconfirmed", self.unconfirmed);
    field("unconfirmed_reasons", self.unconfirmed_reasons);
    field("timeline", self.timeline);
    field("next_attempt", self.next_attempt);
    field("unfinished_seconds", self.unfinished_seconds);
    field("unfinished_attempts", self.unfinished_attempts);
  }

  void Note(const AttemptRecord& record);
  void NoteUnconfirmed(const std::string& reason);
  void CountFindings(const std::vector<Finding>& all);
  // Adds the present counts to the timeline, which it keeps short.
  void MarkTime();
  // As if the other hunt had run after this one.
  void Append(const Statistics& other);

  int format_version = kFolderFormatVersion;
  int64_t attempts = 0;
  int64_t tests = 0;
  // Attempts whose variant the pipeline changed, or went wrong on.
  int64_t changed = 0;
  double seconds = 0;
  Tally verdicts;
  Tally unjudged_reasons;
  int64_t findings = 0;
  int64_t own_faults = 0;
  // Bug verdicts that were never reduced, and those that did not hold up.
  int64_t untriaged = 0;
  int64_t unconfirmed = 0;
  Tally unconfirmed_reasons;
  // Rows of seconds, tests and findings.
  std::vector<std::vector<double>> timeline;

  int64_t next_attempt = 0;
  // What an interrupted run had used of its budget.
  double unfinished_seconds = 0;
  int64_t unfinished_attempts = 0;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_STATISTICS_H_
