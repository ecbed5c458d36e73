// Rewrites the expected results of the given case files, or of all of them and
// then the catalogue.

#include <cstdlib>
#include <string>
#include <vector>

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include "source/support/files.h"
#include "source/support/status.h"
#include "test/transformations/case_file.h"
#include "test/transformations/catalogue.h"

namespace morph {
namespace {

absl::Status UpdateCases(const std::string& path) {
  MORPH_ASSIGN_OR_RETURN(const std::vector<Case> cases, LoadCases(path));
  std::string text;
  for (const Case& test : cases) {
    const absl::StatusOr<CaseResult> result = RunCase(test);
    if (!result.ok()) {
      return Error(path + ": " + test.title + ": " +
                   std::string(result.status().message()));
    }
    text += (text.empty() ? "" : "\n") +
            llvm::StringRef(test.source).rtrim().str() + "\n";
    if (!result->diff.empty()) text += "// EXPECT\n" + result->diff;
  }
  return WriteFile(path, text);
}

absl::Status UpdateCatalogue() {
  MORPH_ASSIGN_OR_RETURN(const std::string page, RenderCatalogue());
  return WriteFile(kCataloguePath, page);
}

bool Report(const absl::Status& status) {
  if (!status.ok()) llvm::errs() << std::string(status.message()) << "\n";
  return status.ok();
}

}  // namespace
}  // namespace morph

int main(int argc, char** argv) {
  const char* workspace = std::getenv("BUILD_WORKSPACE_DIRECTORY");
  if (workspace && llvm::sys::fs::set_current_path(workspace)) return 1;
  std::vector<std::string> paths(argv + 1, argv + argc);
  if (argc == 1) paths = morph::CaseFilesUnder(morph::kCasesFolder);
  bool ok = true;
  for (const std::string& path : paths) {
    ok &= morph::Report(morph::UpdateCases(path));
  }
  return ok && (argc > 1 || morph::Report(morph::UpdateCatalogue())) ? 0 : 1;
}
