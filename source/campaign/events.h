#ifndef SOURCE_CAMPAIGN_EVENTS_H_
#define SOURCE_CAMPAIGN_EVENTS_H_

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "source/triage/triage.h"

// What workers tell the supervisor.

namespace morph {

// One variant, and what became of it.
struct AttemptRecord {
  static void Fields(auto& self, auto field) {
    field("seed", self.seed);
    field("aim", self.aim);
    field("verdict", self.verdict);
    field("passes", self.passes);
  }

  // An index into the seeds.
  int64_t seed = 0;
  // The pipeline as given, or the pass that a drawn one was built around.
  std::string aim;
  Verdict verdict;
  // The fuzzer passes whose transformations it holds.
  std::vector<std::string> passes;
};

// The driver that a worker chose for a seed.
struct DriverChoice {
  static void Fields(auto& self, auto field) {
    field("seed", self.seed);
    field("log", self.log);
  }

  int64_t seed = 0;
  std::string log;
};

// A bug before its reduction, in case that never ends.
struct UnreducedCase {
  static void Fields(auto& self, auto field) { field("case", self.found); }

  Case found;
};

// What ends the hunt.
struct WorkerError {
  static void Fields(auto& self, auto field) { field("message", self.message); }

  std::string message;
};

using Event = std::variant<AttemptRecord, Suspect, DriverChoice, UnreducedCase,
                           Triaged, WorkerError>;

// What a searching worker is about to try. It lacks only the verdict.
struct Task {
  static void Fields(auto& self, auto field) {
    field("is_attempt", self.is_attempt);
    field("record", self.record);
    field("suspect", self.suspect);
  }

  // A reproducer's neighbour is none: it is outside the budget and the counts.
  bool is_attempt = true;
  AttemptRecord record;
  Suspect suspect;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_EVENTS_H_
