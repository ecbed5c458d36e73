#ifndef SOURCE_REPORT_SUMMARY_H_
#define SOURCE_REPORT_SUMMARY_H_

#include <string>

#include "llvm/Support/raw_ostream.h"
#include "source/report/results.h"

namespace morph {

// Shows how a hunt goes: on a terminal as one line that changes, and otherwise
// as a plain line now and then.
class StatusDisplay {
 public:
  explicit StatusDisplay(llvm::raw_ostream& out) : out_(out) {}

  void Update(const Results& results);
  // For a wait before the hunt.
  void ShowProgress(const std::string& what, int percent);
  // A line that stays.
  void Announce(const std::string& line);
  void Clear();

 private:
  llvm::raw_ostream& out_;
  double last_shown_ = -1;
  bool has_shown_progress_ = false;
};

// The totals, what could not be judged and why, warnings, and the findings.
void PrintSummary(const Results& results, llvm::raw_ostream& out);

// Each finding's status, and which compilers have it if there are several.
void PrintRecheck(const Results& results, llvm::raw_ostream& out);

}  // namespace morph

#endif  // SOURCE_REPORT_SUMMARY_H_
