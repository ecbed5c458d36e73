#ifndef SOURCE_ENGINE_DEPENDENCIES_H_
#define SOURCE_ENGINE_DEPENDENCIES_H_

#include <optional>
#include <set>
#include <vector>

#include "source/engine/replayer.h"

// Which steps need which, found from traces and replays alone: none of this
// runs the user's test.

namespace morph {

using SerialSet = std::set<Serial>;

// The steps with these serials, in their order.
std::vector<Step> Select(llvm::ArrayRef<Step> steps, const SerialSet& serials);

// `wanted`, and the steps of `whole` without which they would not apply.
SerialSet WithDependencies(Original& original, const Replayed& whole,
                           SerialSet wanted);

std::vector<Step> Without(llvm::ArrayRef<Step> steps, size_t index);

// The steps without one, with its ids in the others rewritten to what they
// stood for. Nothing if no other step names such an id.
std::optional<std::vector<Step>> Bypassing(const Replayed& whole, size_t index);

// Drops or bypasses each step that the `goals` can apply without.
Replayed KeepOnlyWhatIsNeeded(Original& original, llvm::ArrayRef<Step> steps,
                              const SerialSet& goals);

}  // namespace morph

#endif  // SOURCE_ENGINE_DEPENDENCIES_H_
