#ifndef SOURCE_SUPPORT_BISECT_H_
#define SOURCE_SUPPORT_BISECT_H_

#include <cstddef>

#include "llvm/ADT/STLFunctionalExtras.h"

namespace morph {

// The least number in (`fails`, `holds`] of which `test` is true, given that it
// is false of `fails` and true of `holds`. Neither of those is tested, so a
// test that must give up can answer false from then on.
inline size_t FirstThatHolds(size_t fails, size_t holds,
                             llvm::function_ref<bool(size_t)> test) {
  while (holds > fails + 1) {
    const size_t middle = fails + (holds - fails) / 2;
    (test(middle) ? holds : fails) = middle;
  }
  return holds;
}

}  // namespace morph

#endif  // SOURCE_SUPPORT_BISECT_H_
