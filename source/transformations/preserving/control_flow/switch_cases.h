#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_SWITCH_CASES_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_SWITCH_CASES_H_

#include <cstdint>

#include "source/engine/fuzzer_context.h"

namespace morph {

using SwitchCases = google::protobuf::RepeatedField<int64_t>;

// A few distinct cases that are easy to mistake for the selector: itself, its
// neighbours, and numbers that differ from it in one of the bits 8 and 16.
SwitchCases CasesNear(FuzzerContext& context, const llvm::APInt& selector);

// Whether they still differ when wrapped to the width, which is at most 64.
bool AreDistinctCases(const SwitchCases& cases, unsigned width);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_SWITCH_CASES_H_
