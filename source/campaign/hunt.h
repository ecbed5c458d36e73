#ifndef SOURCE_CAMPAIGN_HUNT_H_
#define SOURCE_CAMPAIGN_HUNT_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "source/campaign/finding.h"
#include "source/campaign/options.h"
#include "source/campaign/statistics.h"

namespace morph {

// All that a folder holds afterwards, earlier runs included.
struct HuntResult {
  Statistics statistics;
  std::vector<Finding> findings;
};

// Runs a hunt until its budget is spent, or until SIGINT or SIGTERM. If the
// last one on the folder was interrupted, what that had spent counts. Progress
// goes to standard error. The process must have one thread.
absl::StatusOr<HuntResult> Hunt(HuntOptions options,
                                mlir::MLIRContext& context);

// Joins hunt folders into a new one, in which each bug is one finding.
absl::StatusOr<HuntResult> Merge(const std::vector<std::string>& sources,
                                 const std::string& destination);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_HUNT_H_
