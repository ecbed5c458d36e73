#ifndef SOURCE_TRIAGE_SAME_CAUSE_H_
#define SOURCE_TRIAGE_SAME_CAUSE_H_

#include <string>

#include "source/triage/case.h"

namespace morph {

// Whether one fix would be expected to cure both. It is a guess, from signals
// that any pass has: no rule here knows a pass, an op or a bug.
bool SameCause(const Case& first, const Case& second);

// A verifier's message without the op that happened to be hit.
std::string ComplaintOf(const Case& invalid_ir);

// From 0, for cases that show the same thing, to 1.
double Unlikeness(const Case& first, const Case& second);

}  // namespace morph

#endif  // SOURCE_TRIAGE_SAME_CAUSE_H_
