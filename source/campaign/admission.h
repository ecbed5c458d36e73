#ifndef SOURCE_CAMPAIGN_ADMISSION_H_
#define SOURCE_CAMPAIGN_ADMISSION_H_

#include <optional>

#include "source/campaign/campaign.h"
#include "source/campaign/channel.h"
#include "source/engine/fuzzer.h"

namespace morph {

// A test that the compiler survived.
struct Survived {
  const Plan& plan;
  const Fuzzed& variant;
  const Checker& checker;
  const Observation& seen;
  bool runs_when_lowered = false;
};

// Adds the variant to the corpus, cut down, if it reached something new; and
// the pipeline's output, if that has an op which few outputs had. Returns
// whether the variant was new.
bool AdmitToCorpus(Campaign& campaign, const Survived& test, Channel& channel,
                   Random& random);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_ADMISSION_H_
