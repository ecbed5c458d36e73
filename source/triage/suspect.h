#ifndef SOURCE_TRIAGE_SUSPECT_H_
#define SOURCE_TRIAGE_SUSPECT_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "source/engine/original.h"
#include "source/engine/transformation.h"
#include "source/oracle/verdict.h"

namespace morph {

// A variant that may show a bug, with all that is needed to make it again.
struct Suspect {
  static void Fields(auto& self, auto field) {
    field("attempt", self.attempt);
    field("seed", self.seed);
    field("seed_module", self.seed_module);
    field("pipeline", self.pipeline);
    field("tool", self.tool);
    field("skipped_patterns", self.skipped_patterns);
    field("log", self.log);
    field("first_preserving", self.first_preserving);
    field("verdict", self.verdict);
  }

  uint64_t attempt = 0;
  // The seed's name, and its text where the name may not find it.
  std::string seed;
  std::string seed_module;
  std::string pipeline;
  std::string tool;
  // Those of known bugs, which would hide this one.
  std::vector<std::string> skipped_patterns;
  // As EncodeLog gives it; empty if the variant was never finished.
  std::string log;
  // The steps from this index on should not have changed the behaviour.
  int64_t first_preserving = 0;
  Verdict verdict;
};

// A binary log in base64.
std::string EncodeLog(Original& original, std::vector<Step> steps,
                      uint64_t random_seed = 0);
absl::StatusOr<std::string> BinaryLog(llvm::StringRef encoded);
absl::StatusOr<std::vector<Step>> DecodeLog(llvm::StringRef encoded);

}  // namespace morph

#endif  // SOURCE_TRIAGE_SUSPECT_H_
