#ifndef SOURCE_ORACLE_OBSERVED_FACTS_H_
#define SOURCE_ORACLE_OBSERVED_FACTS_H_

#include <vector>

#include "absl/status/status.h"
#include "source/engine/original.h"
#include "source/engine/transformation.h"
#include "source/interpreter/machine/options.h"

namespace morph {

// Runs the program that the steps make of the original, and appends a step that
// records what the run showed. The error says why nothing is certain.
absl::Status AppendObservedFacts(Original& original,
                                 const interpreter::Limits& limits,
                                 std::vector<Step>& steps);

}  // namespace morph

#endif  // SOURCE_ORACLE_OBSERVED_FACTS_H_
