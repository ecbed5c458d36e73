#ifndef SOURCE_CAMPAIGN_OPTIONS_H_
#define SOURCE_CAMPAIGN_OPTIONS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/time/time.h"
#include "source/oracle/target.h"

namespace morph {

struct HuntOptions {
  // Empty for the built-in seeds.
  std::vector<std::string> seed_paths;
  std::string folder;
  // Empty to draw them from upstream's passes.
  std::vector<std::string> pipelines;
  // Its own pipeline is not used.
  Target::Options target;
  // The program and flags that know the dialects and passes, where upstream's
  // tools may not.
  std::vector<std::string> extended_command;

  absl::Duration time = absl::InfiniteDuration();
  int64_t count = INT64_MAX;
  uint64_t seed = 0;
  // Drawn for each variant if absent.
  std::optional<size_t> transformations;
  std::vector<std::string> dialects;
  int jobs = 1;
  uint64_t shard = 0;
  uint64_t shards = 1;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_OPTIONS_H_
