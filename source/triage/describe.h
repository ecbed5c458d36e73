#ifndef SOURCE_TRIAGE_DESCRIBE_H_
#define SOURCE_TRIAGE_DESCRIBE_H_

#include <string>

#include "absl/status/statusor.h"
#include "source/oracle/checker.h"
#include "source/triage/case.h"

namespace morph {

// The limits under which a hunt runs programs.
interpreter::Limits HuntLimits();

// A case, with what it was made from.
struct Described {
  Case facts;
  OwnedModule module;
  Reference reference;
  Verdict verdict;
};

// Judges a printed reproducer afresh, as a reader of the report would. It is an
// error if that shows no bug. The cause is not looked for.
absl::StatusOr<Described> DescribeCase(const std::string& reproducer,
                                       const Checker& checker);

// Looks for the cause.
void Diagnose(Described& described, const Checker& checker);

// Diagnoses a stored case with this compiler. One that shows no bug of its kind
// any more is left as it is.
void DiagnoseAgain(Case& stored, Compiler& compiler,
                   const CheckOptions& options);

}  // namespace morph

#endif  // SOURCE_TRIAGE_DESCRIBE_H_
