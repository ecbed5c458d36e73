#ifndef SOURCE_CAMPAIGN_FORMAT_1_H_
#define SOURCE_CAMPAIGN_FORMAT_1_H_

#include <string>

#include "absl/status/statusor.h"
#include "llvm/Support/JSON.h"
#include "source/report/statistics.h"
#include "source/triage/finding.h"

// Reads hunt folders of format 1, which had one reproducer for a finding, up to
// four more inside finding.json, and one set of counts.

namespace morph {

absl::StatusOr<Statistics> ReadStatisticsOfFormat1(
    const llvm::json::Value& json, const std::string& path);

// `folder` is the finding's own.
absl::StatusOr<Finding> ReadFindingOfFormat1(llvm::json::Value json,
                                             const std::string& folder);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_FORMAT_1_H_
