#ifndef SOURCE_CAMPAIGN_SEARCH_H_
#define SOURCE_CAMPAIGN_SEARCH_H_

#include "source/campaign/events.h"
#include "source/campaign/ground.h"

namespace morph {

// A searching worker's job: makes variants and checks them in this process,
// until it is asked to stop or the attempts run out.
//
// It posts "attempt" (an AttemptRecord), "suspect" (a Suspect), "driver" (a
// seed's index and log) and "error" (a string). Its tasks are objects with an
// "attempt" and a "suspect", which lack only the verdict.
void Search(HuntingGround& ground, Mailbox& mailbox);

// Fills in the fields that come from the verdict.
void NoteVerdict(const Verdict& verdict, AttemptRecord& record);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_SEARCH_H_
