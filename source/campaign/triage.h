#ifndef SOURCE_CAMPAIGN_TRIAGE_H_
#define SOURCE_CAMPAIGN_TRIAGE_H_

#include "absl/time/time.h"
#include "source/campaign/events.h"
#include "source/campaign/ground.h"

namespace morph {

// A triaging worker's job: shrinks the log, reduces the IR and the pipeline,
// and confirms the result from its printed form. Reduction stops at the
// deadline; confirming takes a moment more.
//
// It posts one of "finding" (see ReadFinding), "repeat" (the name of a known
// finding, and a new origin of it) and "unconfirmed" (a reason).
void Triage(HuntingGround& ground, const Suspect& suspect, absl::Time deadline,
            Mailbox& mailbox);

// The body of a "finding" post.
Finding ReadFinding(const llvm::json::Value& json);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_TRIAGE_H_
