#ifndef SOURCE_TRIAGE_RECHECK_H_
#define SOURCE_TRIAGE_RECHECK_H_

#include <cstdint>
#include <string>

#include "source/oracle/checker.h"
#include "source/triage/finding.h"

namespace morph {

// Whether a compiler has a finding's bug.
struct Presence {
  enum class Kind : uint8_t { kOpen, kFixed, kUnknown };

  Kind kind = Kind::kFixed;
  // Why it is unknown.
  std::string reason;
};

llvm::ArrayRef<llvm::StringLiteral> NamesOf(Presence::Kind);

// It is open if any case shows any bug, and fixed if every case is seen not to.
Presence LookFor(const Finding& finding, Compiler& compiler,
                 const CheckOptions& options);

}  // namespace morph

#endif  // SOURCE_TRIAGE_RECHECK_H_
