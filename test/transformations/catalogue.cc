#include "test/transformations/catalogue.h"

#include <map>

#include "absl/strings/str_cat.h"
#include "llvm/Support/Path.h"
#include "source/engine/registry.h"
#include "source/support/status.h"
#include "test/transformations/case_file.h"

namespace morph {
namespace {

constexpr char kIntroduction[] = R"(# Transformations

Generated from the registry and the tests by
`tools/bazel run //test/transformations:update`.

A *preserving* kind leaves the program's behaviour as it is, and a *mutating*
one only keeps it valid. `--passes` takes the name of the pass. Each example is
the first test of its kind, with values named after their ids. The source file
of a kind states its exact precondition.
)";

absl::StatusOr<std::string> RenderKind(const std::string& path,
                                       const TransformationKind& kind) {
  MORPH_ASSIGN_OR_RETURN(const std::vector<Case> cases, LoadCases(path));
  MORPH_ASSIGN_OR_RETURN(const CaseResult first, RunCase(cases.front()));
  if (!first.step_diffs.contains(kind.name)) {
    return Error(path + ": the first case must apply " + kind.name);
  }
  if (llvm::none_of(cases, [&](const Case& test) {
        return llvm::StringRef(test.source).contains("// REFUSE " + kind.name);
      })) {
    return Error(path + " has no refusal");
  }
  const std::string& diff = first.step_diffs.at(kind.name);
  return absl::StrCat("\n### `", kind.name, "`\n\n", kind.summary, " ",
                      kind.mode == Mode::kPreserve ? "Preserving" : "Mutating",
                      "; pass `", kind.pass.name, "`.\n",
                      diff.empty() ? "" : "\n```diff\n" + diff + "```\n");
}

}  // namespace

absl::StatusOr<std::string> RenderCatalogue() {
  std::string page = kIntroduction;
  auto missing = TransformationKinds();
  std::string family;
  for (const std::string& path : CaseFilesUnder(kCasesFolder)) {
    const auto kind = missing.extract(llvm::sys::path::stem(path).str());
    if (!kind) return Error(path + " is not named after a kind");
    const std::string folder =
        llvm::sys::path::filename(llvm::sys::path::parent_path(path)).str();
    if (std::exchange(family, folder) != folder) {
      absl::StrAppend(&page, "\n## Family `", family, "`\n");
    }
    MORPH_ASSIGN_OR_RETURN(const std::string section,
                           RenderKind(path, kind.mapped()));
    page += section;
  }
  if (!missing.empty()) return Error(missing.begin()->first + " has no cases");
  return page;
}

}  // namespace morph
