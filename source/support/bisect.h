#ifndef SOURCE_SUPPORT_BISECT_H_
#define SOURCE_SUPPORT_BISECT_H_

#include <algorithm>
#include <cstddef>
#include <vector>

#include "absl/status/statusor.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "source/support/status.h"

namespace morph {

// FirstThatHolds for a test that takes up to `width` rising numbers at once. It
// gives the position of the first that holds, or their count if none does. Its
// error ends the search.
inline absl::StatusOr<size_t> FirstThatHoldsInBatches(
    size_t fails, size_t holds, size_t width,
    llvm::function_ref<absl::StatusOr<size_t>(llvm::ArrayRef<size_t>)> test) {
  while (holds > fails + 1) {
    std::vector<size_t> probes(std::min(width, holds - fails - 1));
    for (size_t i = 0; i < probes.size(); ++i) {
      probes[i] = fails + ((holds - fails) * (i + 1) / (probes.size() + 1));
    }
    MORPH_ASSIGN_OR_RETURN(const size_t first, test(probes));
    if (first < probes.size()) holds = probes[first];
    if (first > 0) fails = probes[first - 1];
  }
  return holds;
}

// The least number in (`fails`, `holds`] of which `test` is true, given that it
// is false of `fails` and true of `holds`. Neither of those is tested, so a
// test that must give up can answer false from then on.
inline size_t FirstThatHolds(size_t fails, size_t holds,
                             llvm::function_ref<bool(size_t)> test) {
  return *FirstThatHoldsInBatches(fails, holds, /*width=*/1,
                                  [&](llvm::ArrayRef<size_t> probes) -> size_t {
                                    return test(probes.front()) ? 0 : 1;
                                  });
}

}  // namespace morph

#endif  // SOURCE_SUPPORT_BISECT_H_
