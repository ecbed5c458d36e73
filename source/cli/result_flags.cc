#include "source/cli/result_flags.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "source/cli/outputs.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {

ResultFlags::ResultFlags(Command& command)
    : json_("json", command.sub(),
            cl::desc("Print the findings as JSON, and the summary to standard "
                     "error")),
      junit_("junit", command.sub(), cl::value_desc("FILE"),
             cl::desc("Write the findings as JUnit XML")) {}

absl::Status ResultFlags::CheckOutput(llvm::ArrayRef<std::string> inputs,
                                      const std::string& folder) const {
  if (junit_.empty()) return absl::OkStatus();
  if (llvm::sys::fs::is_directory(junit_)) {
    return Error("cannot write " + junit_ + ": it is a folder");
  }
  std::vector<std::string> files = inputs;
  files.insert(files.end(), {folder + "/stats.json", folder + "/index.html"});
  return RequireDistinctOutputs({junit_}, files);
}

absl::StatusOr<int> ResultFlags::Give(const Results& results,
                                      void (*print)(const Results&,
                                                    llvm::raw_ostream&)) const {
  print(results, json_ ? llvm::errs() : llvm::outs());
  if (json_) llvm::outs() << RenderJson(results);
  llvm::outs().flush();
  if (!junit_.empty()) {
    if (const llvm::StringRef parent = llvm::sys::path::parent_path(junit_);
        !parent.empty()) {
      MORPH_RETURN_IF_ERROR(MakeFolder(parent.str()));
    }
    MORPH_RETURN_IF_ERROR(WriteFile(junit_, RenderJunit(results)));
  }
  if (!results.inconclusive.empty()) {
    llvm::WithColor::error(llvm::errs(), "mlir-morph")
        << results.inconclusive << "\n";
  }
  if (results.HasNews()) return kExitBugFound;
  return results.inconclusive.empty() ? kExitDone : kExitUnjudged;
}

KnownFlag::KnownFlag(Command& command)
    : cl::list<std::string>(
          "known", command.sub(), cl::value_desc("PATH"),
          cl::desc("A hunt's folder, or reproducers with RUN lines, whose bugs "
                   "do not change the exit code")) {}

}  // namespace morph
