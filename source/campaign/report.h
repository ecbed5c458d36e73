#ifndef SOURCE_CAMPAIGN_REPORT_H_
#define SOURCE_CAMPAIGN_REPORT_H_

#include <string>

#include "mlir/IR/BuiltinOps.h"
#include "source/campaign/finding.h"

namespace morph {

// Shell commands that show the finding from its folder: with stock tools, or
// with HuntOptions::extended_command if there is one.
std::string CommandsFor(const Finding& finding, mlir::ModuleOp reproducer,
                        llvm::ArrayRef<std::string> extended_command = {});

// One sentence on what the finding rests on.
std::string DescribeEvidence(const Finding& finding);

// Markdown for a bug tracker.
std::string RenderReport(const Finding& finding);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_REPORT_H_
