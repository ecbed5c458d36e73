#ifndef SOURCE_REPORT_STATISTICS_H_
#define SOURCE_REPORT_STATISTICS_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "source/oracle/verdict.h"

namespace morph {

using Tally = std::map<std::string, int64_t>;

struct Counts {
  static void Fields(auto& self, auto field) {
    field("attempts", self.attempts);
    field("tests", self.tests);
    field("judged_for_crashes", self.judged_for_crashes);
    field("changed", self.changed);
    field("seconds", self.seconds);
    field("verdicts", self.verdicts);
    field("unjudged_reasons", self.unjudged_reasons);
    field("confirmed", self.confirmed);
    field("untriaged", self.untriaged);
    field("unconfirmed", self.unconfirmed);
    field("unconfirmed_reasons", self.unconfirmed_reasons);
    field("timeline", self.timeline);
  }

  void NoteAttempt(const Verdict& verdict);
  void NoteUnconfirmed(const std::string& reason);
  // Adds the present counts to the timeline, which it keeps short.
  void MarkTime(int64_t findings);
  // As if the other run had come after this one.
  void Append(const Counts& other);

  int64_t attempts = 0;
  int64_t tests = 0;
  // Attempts that went through the pipeline and the verifier, or died there.
  int64_t judged_for_crashes = 0;
  // Attempts whose variant the pipeline changed, or went wrong on.
  int64_t changed = 0;
  double seconds = 0;
  Tally verdicts;
  Tally unjudged_reasons;
  // Bug verdicts that held up, that were never examined, and that did not.
  int64_t confirmed = 0;
  int64_t untriaged = 0;
  int64_t unconfirmed = 0;
  Tally unconfirmed_reasons;
  // Rows of seconds, tests and findings.
  std::vector<std::vector<double>> timeline;
};

// One command's work on a folder, with what resumed it.
struct Run {
  static void Fields(auto& self, auto field) {
    field("id", self.id);
    field("command", self.command);
    field("finished", self.finished);
    Counts::Fields(self.counts, field);
  }

  // Copies of a folder share it, and no other run has it.
  std::string id;
  // A hash of what it was asked to do.
  std::string command;
  bool finished = false;
  Counts counts;
};

// All runs on a folder, and on those that were merged into it.
struct Statistics {
  static void Fields(auto& self, auto field) {
    field("runs", self.runs);
    field("next_attempt", self.next_attempt);
  }

  Counts Total() const;
  // A run that both have counts once.
  void Merge(const Statistics& other);

  std::vector<Run> runs;
  int64_t next_attempt = 0;
};

// Why a run proves nothing, whatever it did not find; or empty.
std::string WhyInconclusive(const Counts& run);

// The commonest first.
std::vector<std::pair<std::string, int64_t>> Commonest(const Tally& tally);

}  // namespace morph

#endif  // SOURCE_REPORT_STATISTICS_H_
