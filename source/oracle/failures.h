#ifndef SOURCE_ORACLE_FAILURES_H_
#define SOURCE_ORACLE_FAILURES_H_

#include "source/compiler/compilation.h"
#include "source/compiler/crash_recorder.h"
#include "source/oracle/verdict.h"

// The verdicts that need no interpreter.

namespace morph {

// Ok for a compilation that is done.
Verdict VerdictOn(const Compilation& compilation);

// A crash or a hang if the child died in a pipeline, and otherwise unjudged.
Verdict VerdictOnDeath(const ChildResult& death, const CrashRecorder& recorder,
                       bool thorough = false);

// The verdict that a child encoded, or else the one on its death.
Verdict VerdictFrom(const ChildResult& child, const CrashRecorder& recorder,
                    bool thorough = false);

}  // namespace morph

#endif  // SOURCE_ORACLE_FAILURES_H_
