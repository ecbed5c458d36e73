#ifndef SOURCE_CAMPAIGN_SUPERVISOR_H_
#define SOURCE_CAMPAIGN_SUPERVISOR_H_

#include "source/campaign/ledger.h"

namespace morph {

// Keeps the workers searching and triaging until the run's budget is spent, or
// until SIGINT or SIGTERM, and books what they report.
absl::Status SuperviseWorkers(Campaign& campaign, Ledger& ledger,
                              StatusDisplay& display);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_SUPERVISOR_H_
