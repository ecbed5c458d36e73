#ifndef SOURCE_TRIAGE_OWN_FAULT_H_
#define SOURCE_TRIAGE_OWN_FAULT_H_

#include <vector>

#include "absl/time/time.h"
#include "source/triage/case.h"
#include "source/triage/suspect.h"

namespace morph {

// The case of a suspect that is mlir-morph's fault: a crash outside the
// pipeline, or preserving steps that changed the behaviour. In the second case
// `steps` is cut after the step at fault.
Case DescribeOwnFault(Original& seed, const Suspect& suspect,
                      absl::Time deadline, std::vector<Step>& steps);

}  // namespace morph

#endif  // SOURCE_TRIAGE_OWN_FAULT_H_
