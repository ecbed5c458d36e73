#ifndef SOURCE_CAMPAIGN_EVENTS_H_
#define SOURCE_CAMPAIGN_EVENTS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "source/oracle/verdict.h"

// What workers tell the supervisor.

namespace morph {

// One variant, and what became of it.
struct AttemptRecord {
  static void Fields(auto& self, auto field) {
    field("seed", self.seed);
    field("aim", self.aim);
    field("verdict", self.verdict);
    field("why_unjudged", self.why_unjudged);
    field("changed", self.changed);
    field("passes", self.passes);
  }

  // An index into the seeds.
  int64_t seed = 0;
  // The pipeline as given, or the pass that a drawn one was built around.
  std::string aim;
  std::string verdict;
  std::string why_unjudged;
  bool changed = false;
  // The fuzzer passes whose transformations it holds.
  std::vector<std::string> passes;
};

// A variant that may show a bug, with all that is needed to make it again.
struct Suspect {
  static void Fields(auto& self, auto field) {
    field("attempt", self.attempt);
    field("seed", self.seed);
    field("pipeline", self.pipeline);
    field("log", self.log);
    field("first_preserving", self.first_preserving);
    field("verdict", self.verdict);
  }

  uint64_t attempt = 0;
  // The seed's name.
  std::string seed;
  std::string pipeline;
  // A binary log in base64; empty if the variant was never finished.
  std::string log;
  // The steps from this index on should not have changed the behaviour.
  int64_t first_preserving = 0;
  Verdict verdict;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_EVENTS_H_
