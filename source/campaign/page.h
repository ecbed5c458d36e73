#ifndef SOURCE_CAMPAIGN_PAGE_H_
#define SOURCE_CAMPAIGN_PAGE_H_

#include <string>
#include <vector>

#include "source/campaign/finding.h"
#include "source/campaign/statistics.h"

namespace morph {

// One self-contained HTML page, without scripts.
std::string RenderPage(const Statistics& statistics,
                       const std::vector<Finding>& findings);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_PAGE_H_
