#ifndef SOURCE_ENGINE_REPLAYER_H_
#define SOURCE_ENGINE_REPLAYER_H_

#include <vector>

#include "llvm/ADT/ArrayRef.h"
#include "source/engine/variant.h"

namespace morph {

struct Replayed {
  // Always valid.
  OwnedModule module;
  // The steps that applied, and the trace of each.
  std::vector<Step> steps;
  std::vector<EditTrace> traces;
};

// Applies the steps that are applicable, and skips the others. If checking what
// each touched lets an invalid module through, it starts again and checks all.
Replayed Replay(Original& original, llvm::ArrayRef<Step> steps,
                Checking checking = Checking::kTouched);

}  // namespace morph

#endif  // SOURCE_ENGINE_REPLAYER_H_
