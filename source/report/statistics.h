#ifndef SOURCE_REPORT_STATISTICS_H_
#define SOURCE_REPORT_STATISTICS_H_

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "source/oracle/verdict.h"

namespace morph {

using Tally = std::map<std::string, int64_t>;

// The tests of one pass, or of one pipeline that the user gave.
struct PassCounts {
  static void Fields(auto& self, auto field) {
    field("runs", self.runs);
    field("changed", self.changed);
    field("judged", self.judged);
    field("patterns", self.patterns);
  }

  void Note(const Verdict& verdict, bool worked,
            llvm::ArrayRef<std::string> fired);
  void Append(const PassCounts& other);

  int64_t runs = 0;
  int64_t changed = 0;
  // Those of the changed ones that the interpreter judged.
  int64_t judged = 0;
  // Those that were seen to fire. Sorted.
  std::vector<std::string> patterns;
};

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
    field("seconds_judging", self.seconds_judging);
    field("seconds_exploring", self.seconds_exploring);
    field("blocks", self.blocks);
    field("corpus", self.corpus);
    field("coverage_timeline", self.coverage_timeline);
    field("passes", self.passes);
  }

  void NoteAttempt(const Verdict& verdict, bool worked);
  void NoteUnconfirmed(const std::string& reason);
  // Adds the present counts to the timeline, which it keeps short.
  void MarkTime(int64_t findings);
  int64_t CountPatterns() const;
  // As if the other run had come after this one.
  void Append(const Counts& other);

  int64_t attempts = 0;
  int64_t tests = 0;
  // Attempts that went through the pipeline and the verifier, or died there.
  int64_t judged_for_crashes = 0;
  // Attempts whose variant the pipeline did its work on, or went wrong on.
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
  // The workers' time in tests of programs that are meant to run, and in
  // others.
  double seconds_judging = 0;
  double seconds_exploring = 0;
  // The basic blocks that the corpus reaches, and its entries.
  int64_t blocks = 0;
  int64_t corpus = 0;
  // Rows of seconds, blocks and patterns.
  std::vector<std::vector<double>> coverage_timeline;
  std::map<std::string, PassCounts> passes;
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
    field("joined_blocks", self.joined_blocks);
    field("joined_corpus", self.joined_corpus);
  }

  Counts Total() const;
  // A run that both have counts once.
  void Merge(const Statistics& other);

  std::vector<Run> runs;
  int64_t next_attempt = 0;
  // As in Counts, of the corpus that a merge made.
  int64_t joined_blocks = 0;
  int64_t joined_corpus = 0;
};

// Why a run proves nothing, whatever it did not find; or empty.
std::string WhyInconclusive(const Counts& run);

// The commonest first.
std::vector<std::pair<std::string, int64_t>> Commonest(const Tally& tally);

}  // namespace morph

#endif  // SOURCE_REPORT_STATISTICS_H_
