#ifndef SOURCE_REPORT_REPORT_H_
#define SOURCE_REPORT_REPORT_H_

#include <string>

#include "source/triage/finding.h"

namespace morph {

// Markdown for a bug tracker.
std::string RenderReport(const Finding& finding);

}  // namespace morph

#endif  // SOURCE_REPORT_REPORT_H_
