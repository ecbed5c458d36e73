#ifndef SOURCE_COMPILER_UNUSUAL_PASSES_H_
#define SOURCE_COMPILER_UNUSUAL_PASSES_H_

#include "source/compiler/pipeline.h"

// What a registry does not say of a pass.

namespace morph {

// Whether it reads or writes files, or starts programs. Such a pass runs only
// when the user names it on the command line.
bool TouchesFiles(const Pipeline::Pass& pass);

}  // namespace morph

#endif  // SOURCE_COMPILER_UNUSUAL_PASSES_H_
