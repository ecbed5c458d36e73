#ifndef SOURCE_ENGINE_STEP_DIFF_H_
#define SOURCE_ENGINE_STEP_DIFF_H_

#include <string>

#include "source/ir/indexed_module.h"

namespace morph {

// The module with each value named after its id, so that a change renumbers
// nothing else. It overwrites the module's locations.
std::string PrintWithIds(const IndexedModule& module);

// The lines that differ, marked + and -, with one line of context. A change of
// indentation alone is no difference.
std::string DiffLines(llvm::StringRef before, llvm::StringRef after);

}  // namespace morph

#endif  // SOURCE_ENGINE_STEP_DIFF_H_
