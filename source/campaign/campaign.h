#ifndef SOURCE_CAMPAIGN_CAMPAIGN_H_
#define SOURCE_CAMPAIGN_CAMPAIGN_H_

#include <atomic>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "source/campaign/options.h"
#include "source/campaign/scheduler.h"
#include "source/campaign/seed_pool.h"
#include "source/process/shared_memory.h"
#include "source/report/results.h"

namespace morph {

// What the supervisor knows. A worker gets a copy by being forked.
struct Campaign {
  // Loads the seeds and checks the pipelines.
  static absl::StatusOr<std::unique_ptr<Campaign>> Create(HuntOptions options,
                                                          Compiler& compiler);
  Campaign(HuntOptions options, Compiler& compiler)
      : options(std::move(options)), compiler(compiler) {}

  // Kept for later calls.
  absl::StatusOr<const Checker*> CheckerFor(const std::string& pipeline);
  Seed* FindSeed(llvm::StringRef name) const;

  const HuntOptions options;
  Compiler& compiler;
  SeedPool seeds;
  Scheduler scheduler;
  Results results;
  std::map<std::string, Checker> checkers;

  // Workers take numbers from this, up to `attempt_limit`.
  Shared<std::atomic<int64_t>> next_attempt =
      MakeShared<std::atomic<int64_t>>();
  int64_t first_attempt = 0;
  int64_t attempt_limit = INT64_MAX;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_CAMPAIGN_H_
