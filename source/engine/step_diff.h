#ifndef SOURCE_ENGINE_STEP_DIFF_H_
#define SOURCE_ENGINE_STEP_DIFF_H_

#include <string>

#include "source/ir/indexed_module.h"

namespace morph {

// The module with each value named after its id, so that a change renumbers
// nothing else. It overwrites the module's locations.
std::string PrintWithIds(const IndexedModule& module);

}  // namespace morph

#endif  // SOURCE_ENGINE_STEP_DIFF_H_
