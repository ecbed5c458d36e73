#ifndef SOURCE_ENGINE_SHRINKER_H_
#define SOURCE_ENGINE_SHRINKER_H_

#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

#include "absl/status/statusor.h"
#include "source/engine/replayer.h"
#include "source/ir/interestingness.h"

namespace morph {

struct ShrinkOptions {
  int64_t most_tests = std::numeric_limits<int64_t>::max();
  // Test the whole log twice, and the result once more.
  bool look_for_flakiness = true;
  // Try the steps that matter at other places, which takes up to a few seconds.
  bool transplant = true;
  // Called with the whole log once it proved interesting, then with each
  // shorter one. An error ends the search.
  std::function<absl::Status(const Replayed& best, int64_t tests)> on_best;
};

struct Shrunk {
  enum class End {
    // No single step can go.
    kMinimal,
    kOriginalIsInteresting,
    // The test changed its answer about the result.
    kFlaky,
    // See `stop_reason`; it is ResourceExhausted when the tests ran out.
    kStopped,
  };
  End end = End::kMinimal;
  absl::Status stop_reason;
  Replayed best;
  int64_t tests = 0;
};

// Cuts the steps down to those that keep the variant interesting. It is an
// error if all of them together are not interesting, or not reliably.
absl::StatusOr<Shrunk> Shrink(Original& original, llvm::ArrayRef<Step> steps,
                              InterestingnessTest& test,
                              const ShrinkOptions& options = {});

}  // namespace morph

#endif  // SOURCE_ENGINE_SHRINKER_H_
