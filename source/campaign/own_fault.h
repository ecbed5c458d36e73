#ifndef SOURCE_CAMPAIGN_OWN_FAULT_H_
#define SOURCE_CAMPAIGN_OWN_FAULT_H_

#include <vector>

#include "absl/time/time.h"
#include "source/campaign/events.h"
#include "source/campaign/finding.h"
#include "source/campaign/seed_pool.h"

namespace morph {

// Fills in the finding for a suspect that is mlir-morph's fault: a crash
// outside the pipeline, or preserving steps that changed the behaviour. In the
// second case `steps` is cut after the step at fault.
void DescribeOwnFault(Seed& seed, const Suspect& suspect, absl::Time deadline,
                      std::vector<Step>& steps, Finding& finding);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_OWN_FAULT_H_
