#ifndef SOURCE_CAMPAIGN_OPTIONS_H_
#define SOURCE_CAMPAIGN_OPTIONS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/time/time.h"
#include "source/oracle/checker.h"

namespace morph {

// What reports must name for their commands to work.
struct Setup {
  // Plugins, and leniency about dialects.
  std::vector<std::string> loading_flags;
  // This program, where upstream's tools may not know the dialects or passes.
  std::string extended_program;
};

struct HuntOptions {
  // Empty for the built-in seeds.
  std::vector<std::string> seed_paths;
  std::string folder;
  // Empty to draw them from the compiler's passes.
  std::vector<std::string> pipelines;
  CheckOptions check;
  Setup setup;
  std::vector<std::string> known_paths;

  absl::Duration time = absl::InfiniteDuration();
  int64_t count = INT64_MAX;
  uint64_t seed = 0;
  // Drawn for each variant if absent.
  std::optional<size_t> transformations;
  std::vector<std::string> dialects;
  // If not, coverage is still collected, and nothing is built on it.
  bool is_guided = true;
  int jobs = 1;
  uint64_t shard = 0;
  uint64_t shards = 1;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_OPTIONS_H_
