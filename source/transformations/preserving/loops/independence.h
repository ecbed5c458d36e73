#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_INDEPENDENCE_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_INDEPENDENCE_H_

#include "source/facts/facts.h"
#include "source/transformations/preserving/loops/counted_loop.h"

namespace morph {

// Whether the loop is small, has no results, and gives the same outcome in
// whatever order its trips run, or if they run at once.
bool HasIndependentTrips(const CountedLoop& loop);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_LOOPS_INDEPENDENCE_H_
