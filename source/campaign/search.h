#ifndef SOURCE_CAMPAIGN_SEARCH_H_
#define SOURCE_CAMPAIGN_SEARCH_H_

#include "source/campaign/campaign.h"
#include "source/campaign/channel.h"

// The jobs of workers. Those that search check variants in their own process.

namespace morph {

// Until it is asked to stop or the attempts run out.
void Search(Campaign& campaign, Channel& channel);

// Tries variants of a case with its faulty pattern skipped, so that a frequent
// bug does not hide a rarer one.
void SearchNeighbours(Campaign& campaign, const Case& center, Channel& channel);

void TriageSuspect(Campaign& campaign, const Suspect& suspect,
                   absl::Time deadline, Channel& channel);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_SEARCH_H_
