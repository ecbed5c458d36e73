#ifndef SOURCE_CAMPAIGN_HUNT_H_
#define SOURCE_CAMPAIGN_HUNT_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "source/campaign/options.h"
#include "source/report/results.h"

namespace morph {

// Runs a hunt until its budget is spent, or until SIGINT or SIGTERM. If the
// same one was interrupted on this folder, what that had spent counts. Progress
// goes to standard error. The process must have one thread.
absl::StatusOr<Results> Hunt(HuntOptions options, Compiler& compiler);

// Joins hunt folders into a new one, in which each cause is one finding and no
// case is missing. `linked` diagnoses the cases that were stored without a
// cause.
absl::StatusOr<Results> Merge(const std::vector<std::string>& sources,
                              const std::string& destination, Compiler& linked);

// Judges a folder's cases with each compiler. The first decides their status.
absl::StatusOr<Results> Recheck(const std::string& folder,
                                llvm::ArrayRef<Compiler*> compilers,
                                const CheckOptions& options,
                                llvm::ArrayRef<std::string> known_paths);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_HUNT_H_
