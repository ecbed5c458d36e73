#ifndef TEST_TRANSFORMATIONS_CASE_FILE_H_
#define TEST_TRANSFORMATIONS_CASE_FILE_H_

#include <map>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "llvm/ADT/StringRef.h"

// Tests of transformations are data files; docs/adding-a-transformation.md
// gives their format.

namespace morph {

struct Case {
  // The file's text from "// CASE" up to "// EXPECT".
  std::string source;
  std::string title;
  std::string module;
  // The lines that start with APPLY, REFUSE or ROLLBACK.
  std::vector<std::string> commands;
  std::string expected;
};

struct CaseResult {
  // By kind, the diff of its last APPLY.
  std::map<std::string, std::string> step_diffs;
  // What follows "// EXPECT": all that the case changed, as a diff.
  std::string diff;
};

absl::StatusOr<std::vector<Case>> LoadCases(llvm::StringRef path);

// An error if a command has another outcome than it states, if a refusal leaves
// a trace, or if the module stops verifying.
absl::StatusOr<CaseResult> RunCase(const Case& test);

// Every .cases file under the folder, sorted.
std::vector<std::string> CaseFilesUnder(llvm::StringRef folder);

}  // namespace morph

#endif  // TEST_TRANSFORMATIONS_CASE_FILE_H_
