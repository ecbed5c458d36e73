#ifndef SOURCE_CAMPAIGN_FINDING_FILES_H_
#define SOURCE_CAMPAIGN_FINDING_FILES_H_

#include <string>

#include "absl/status/statusor.h"
#include "source/triage/finding.h"

// One finding's folder. A file there is the user's unless it is as we wrote it,
// and a user's file is never replaced or removed.

namespace morph {

bool HoldsFinding(const std::string& folder);

// Its name is the folder's, which the user may have changed.
absl::StatusOr<Finding> ReadFinding(const std::string& folder);

// Writes what has changed. An edited file in the way is renamed NAME.kept.EXT.
absl::Status WriteFinding(Finding& finding, const std::string& folder);

// Only its finding.json, for new counts.
absl::Status WriteFindingRecord(Finding& finding, const std::string& folder);

// Copies the user's files from the folder that `finding` was read from.
absl::Status CopyUsersFiles(const Finding& finding, const std::string& from,
                            const std::string& to);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_FINDING_FILES_H_
