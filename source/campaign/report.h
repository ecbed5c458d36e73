#ifndef SOURCE_CAMPAIGN_REPORT_H_
#define SOURCE_CAMPAIGN_REPORT_H_

#include <string>

#include "mlir/IR/BuiltinOps.h"
#include "source/campaign/finding.h"

namespace morph {

// Shell commands that show the finding with stock tools, from its folder.
std::string CommandsFor(const Finding& finding, mlir::ModuleOp reproducer);

// One sentence on what the finding rests on.
std::string DescribeEvidence(const Finding& finding);

// Markdown for a bug tracker.
std::string RenderReport(const Finding& finding);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_REPORT_H_
