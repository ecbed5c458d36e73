#ifndef SOURCE_CAMPAIGN_LOWERING_PATH_H_
#define SOURCE_CAMPAIGN_LOWERING_PATH_H_

#include "source/campaign/campaign.h"
#include "source/engine/random.h"
#include "source/oracle/checker.h"

namespace morph {

// Draws a whole lowering for a program. At each point it takes one of the
// conversions that change what is left and keep it a program that can be
// judged, with other passes in between. It ends when only `llvm` is left, when
// no conversion is, or with the first pass that goes wrong.
//
// Each pass is run at once: `announce` gets the pipeline that would repeat a
// crash, and `blocks` what was reached.
Pipeline DrawLowering(Campaign& campaign, mlir::ModuleOp program,
                      const Reference& reference, Random& random,
                      llvm::function_ref<void(const Pipeline&)> announce,
                      std::vector<breakpoints::Block>& blocks);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_LOWERING_PATH_H_
