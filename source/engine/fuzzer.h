#ifndef SOURCE_ENGINE_FUZZER_H_
#define SOURCE_ENGINE_FUZZER_H_

#include <map>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "source/engine/fuzzer_context.h"

namespace morph {

struct Fuzzed {
  // Always valid.
  OwnedModule module;
  std::vector<Step> steps;
  // By the name of the kind.
  std::map<std::string, KindCounts> counts;
  // Whether the run had to be redone with whole-module checks.
  bool redone = false;
  // See FuzzerContext::ApplyGuess.
  std::vector<uint64_t> guesses;
};

// Refuses unknown passes and dialects, with a suggestion, and mutating passes
// in the preserving mode.
absl::Status CheckFuzzerOptions(const FuzzerOptions& options);

// Applies `options.transformations` steps; fewer if the module offers no more.
// The options must pass CheckFuzzerOptions.
Fuzzed Fuzz(Original& original, const FuzzerOptions& options);

}  // namespace morph

#endif  // SOURCE_ENGINE_FUZZER_H_
