#include "source/campaign/known.h"

#include <utility>

#include "llvm/Support/FileSystem.h"
#include "source/campaign/folder.h"
#include "source/ir/module_folder.h"
#include "source/support/files.h"
#include "source/support/status.h"
#include "source/triage/describe.h"
#include "source/triage/same_cause.h"

namespace morph {

Knowledge::Knowledge(Compiler& compiler, const CheckOptions& options)
    : linked_(MakeCompiler("", compiler.context()).value()),
      users_(compiler, options),
      upstream_(*linked_, {}) {
  upstream_.AddReportedUpstream();
}

absl::Status Knowledge::Learn(const std::string& path) {
  if (HuntFolder::Exists(path)) {
    MORPH_ASSIGN_OR_RETURN(HuntFolder::Contents contents,
                           HuntFolder::Read(path));
    for (Finding& finding : contents.results.findings) {
      // A bug that comes back is news.
      if (finding.status == Finding::Status::kFixed) continue;
      for (Case& stored : finding.cases) users_.Add(std::move(stored));
    }
    return absl::OkStatus();
  }
  MORPH_ASSIGN_OR_RETURN(const std::vector<std::string> files,
                         ModuleFilesAt(path));
  bool any = files.empty();
  for (const std::string& file : files) {
    MORPH_ASSIGN_OR_RETURN(const std::string text, ReadFile(file));
    any |= users_.AddReproducer(text);
  }
  if (any) return absl::OkStatus();
  return Error(path +
               " is no hunt's folder, and no reproducer there has a RUN "
               "line with a pipeline");
}

void Knowledge::Annotate(Finding& finding) {
  finding.known = users_.Match(finding) != nullptr;
  LinkUpstream(finding);
}

void Knowledge::LinkUpstream(Finding& finding) {
  if (!finding.upstream.empty()) return;
  if (const KnownBugs::Bug* bug = upstream_.Match(finding)) {
    finding.upstream = bug->links;
  }
}

void DiagnoseStoredCases(std::vector<Finding>& findings, Compiler& compiler,
                         const CheckOptions& options) {
  const std::string program = compiler.program();
  std::vector<Case> strangers;
  for (Finding& finding : findings) {
    bool any = false;
    for (Case& stored : finding.cases) {
      if (stored.cause.diagnosed || !stored.reduced ||
          (stored.tool != program &&
           !llvm::sys::fs::equivalent(stored.tool, program))) {
        continue;
      }
      DiagnoseAgain(stored, compiler, options);
      any |= stored.cause.diagnosed;
    }
    if (!any) continue;
    std::vector<Case> kept;
    for (Case& stored : finding.cases) {
      const bool belongs = kept.empty() || !stored.cause.diagnosed ||
                           SameCause(kept.front(), stored);
      (belongs ? kept : strangers).push_back(std::move(stored));
    }
    finding.cases = std::move(kept);
  }
  for (Case& stranger : strangers) FileCase(findings, std::move(stranger));
}

}  // namespace morph
