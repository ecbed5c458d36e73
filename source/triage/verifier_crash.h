#ifndef SOURCE_TRIAGE_VERIFIER_CRASH_H_
#define SOURCE_TRIAGE_VERIFIER_CRASH_H_

#include <optional>

#include "source/compiler/compiler.h"
#include "source/ir/crash_recovery.h"
#include "source/triage/case.h"
#include "source/triage/suspect.h"

namespace morph {

// In the place of a pass, for a module that cannot even be read.
inline constexpr char kVerifier[] = "verifier";

// For a process that has not been through the crash to describe.
Suspect SuspectFor(const VerifierCrash& crash);

// Nothing unless reading the module's text crashes too.
std::optional<Case> DescribeVerifierCrash(const Suspect& suspect,
                                          Compiler& compiler,
                                          const ChildLimits& limits);

}  // namespace morph

#endif  // SOURCE_TRIAGE_VERIFIER_CRASH_H_
