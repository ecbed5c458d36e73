#ifndef SOURCE_CAMPAIGN_GROUND_H_
#define SOURCE_CAMPAIGN_GROUND_H_

#include <atomic>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "source/campaign/finding.h"
#include "source/campaign/options.h"
#include "source/campaign/seed_pool.h"
#include "source/campaign/steering.h"
#include "source/campaign/worker.h"

namespace morph {

// What the supervisor knows. A worker gets a copy by being forked.
struct HuntingGround {
  // Loads the seeds and checks the pipelines.
  static absl::StatusOr<std::unique_ptr<HuntingGround>> Create(
      HuntOptions options, mlir::MLIRContext& context);

  // Kept for later calls.
  absl::StatusOr<Target*> TargetFor(const std::string& pipeline);
  Seed* FindSeed(llvm::StringRef name) const;
  // The known bug that this verdict repeats, where that shows without
  // reduction: for any kind but wrong code.
  Finding* KnownBugFor(const Verdict& verdict);

  HuntOptions options;
  mlir::MLIRContext* context = nullptr;
  SeedPool seeds;
  Steering steering;
  std::vector<Finding> findings;
  std::map<std::string, std::unique_ptr<Target>> targets;

  // Workers take numbers from this, up to `attempt_limit`.
  Shared<std::atomic<int64_t>> next_attempt =
      MakeShared<std::atomic<int64_t>>();
  int64_t attempt_limit = INT64_MAX;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_GROUND_H_
