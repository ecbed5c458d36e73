#ifndef SOURCE_CAMPAIGN_SAME_BUG_H_
#define SOURCE_CAMPAIGN_SAME_BUG_H_

#include "source/campaign/finding.h"

namespace morph {

// A guess, by the rules in docs/hunt.md.
bool IsSameBug(const Finding& first, const Finding& second);

// Whether a repeat is unlike every case that the finding has, and there is room
// for it.
bool WouldKeepAsSimilar(const Finding& known, const SimilarCase& repeat);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_SAME_BUG_H_
