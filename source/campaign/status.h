#ifndef SOURCE_CAMPAIGN_STATUS_H_
#define SOURCE_CAMPAIGN_STATUS_H_

#include <string>

#include "absl/time/time.h"
#include "llvm/Support/raw_ostream.h"
#include "source/campaign/statistics.h"

namespace morph {

// Shows how a hunt goes: on a terminal as one line that changes, and otherwise
// as a plain line now and then.
class StatusDisplay {
 public:
  explicit StatusDisplay(llvm::raw_ostream& out) : out_(out) {}

  void Update(const Statistics& statistics);
  // A line that stays.
  void Announce(const std::string& line);
  void Clear();

 private:
  llvm::raw_ostream& out_;
  double last_shown_ = -1;
};

// The totals, what could not be judged and why, warnings, and the findings.
void PrintSummary(const Statistics& statistics,
                  const std::vector<Finding>& findings,
                  const std::string& folder, llvm::raw_ostream& out);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_STATUS_H_
