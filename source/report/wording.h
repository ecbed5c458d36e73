#ifndef SOURCE_REPORT_WORDING_H_
#define SOURCE_REPORT_WORDING_H_

#include <string>
#include <vector>

#include "source/triage/finding.h"

// The phrases that every form of report shares.

namespace morph {

std::string TitleOf(const Case& shown);

// One for each finding, and no two the same.
std::vector<std::string> DistinctTitles(const std::vector<Finding>& findings);

// One sentence on what the case rests on.
std::string DescribeEvidence(const Case& shown);

// "open", "known" or "fixed".
llvm::StringRef StandingOf(const Finding& finding);

// Its folder, below that of the hunt.
std::string FolderOf(const Finding& finding);

// What saw wrong code; nothing for other kinds.
llvm::StringRef WitnessOf(const Case& shown);

}  // namespace morph

#endif  // SOURCE_REPORT_WORDING_H_
