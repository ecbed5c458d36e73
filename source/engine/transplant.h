#ifndef SOURCE_ENGINE_TRANSPLANT_H_
#define SOURCE_ENGINE_TRANSPLANT_H_

#include <vector>

#include "source/engine/dependencies.h"

namespace morph {

// Looks for fewer steps in which each of the `goals` still adds the same kinds
// of op, at whatever place and on whatever operands. It drops one step at a
// time, and aims the steps that then fail at other ids. Only a test can say
// whether the result is as good.
std::vector<Step> Transplant(Original& original, std::vector<Step> steps,
                             const SerialSet& goals);

}  // namespace morph

#endif  // SOURCE_ENGINE_TRANSPLANT_H_
