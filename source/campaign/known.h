#ifndef SOURCE_CAMPAIGN_KNOWN_H_
#define SOURCE_CAMPAIGN_KNOWN_H_

#include <memory>
#include <string>
#include <vector>

#include "source/campaign/options.h"
#include "source/triage/known_bugs.h"

namespace morph {

// The bugs that the user knows of, and those that upstream has been told of.
class Knowledge {
 public:
  Knowledge(Compiler& compiler, const CheckOptions& options);

  // A hunt's folder, a reproducer with RUN lines, or a folder of those.
  absl::Status Learn(const std::string& path);

  // Sets `known` and `upstream`.
  void Annotate(Finding& finding);
  void LinkUpstream(Finding& finding);

 private:
  // The shipped reproducers are for this one, whatever is under test.
  std::unique_ptr<Compiler> linked_;
  KnownBugs users_;
  KnownBugs upstream_;
};

// Looks for the causes of reduced cases that were stored without one, where
// this is their compiler. A case that then has a cause of its own moves to the
// finding with that cause.
void DiagnoseStoredCases(std::vector<Finding>& findings, Compiler& compiler,
                         const CheckOptions& options);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_KNOWN_H_
