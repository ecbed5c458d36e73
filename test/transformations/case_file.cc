#include "test/transformations/case_file.h"

#include <memory>
#include <utility>

#include "google/protobuf/text_format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "source/engine/registry.h"
#include "source/engine/step_diff.h"
#include "source/engine/variant.h"
#include "source/ir/fingerprint.h"
#include "source/support/files.h"
#include "source/support/line_diff.h"
#include "source/support/status.h"
#include "test/transformations/case_names.h"

namespace morph {
namespace {

absl::StatusOr<Step> ParseStep(llvm::StringRef text, Serial serial) {
  const auto [name, fields] = text.split(' ');
  const auto kind = TransformationKinds().find(name.str());
  if (kind == TransformationKinds().end()) return Error("no kind " + name);
  std::shared_ptr<google::protobuf::Message> message(
      kind->second.prototype->New());
  if (!google::protobuf::TextFormat::ParseFromString(fields.str(),
                                                     message.get())) {
    return Error("cannot parse " + text);
  }
  return Step{serial, std::move(message)};
}

const char* VerbFor(Outcome outcome) {
  return outcome == Outcome::kApplied        ? "APPLY"
         : outcome == Outcome::kInapplicable ? "REFUSE"
                                             : "ROLLBACK";
}

}  // namespace

absl::StatusOr<std::vector<Case>> LoadCases(llvm::StringRef path) {
  MORPH_ASSIGN_OR_RETURN(const std::string text, ReadFile(path));
  std::vector<Case> cases;
  bool in_expected = false;
  for (llvm::StringRef line :
       llvm::split(llvm::StringRef(text).rtrim(), '\n')) {
    if (line.starts_with("// CASE ")) {
      cases.push_back({.title = line.split("CASE ").second.str()});
      in_expected = false;
    }
    if (cases.empty()) return Error(path + " must start with // CASE");
    Case& current = cases.back();
    if (std::exchange(in_expected, in_expected || line == "// EXPECT")) {
      if (!line.empty()) current.expected += line.str() + "\n";
    } else if (!in_expected) {
      current.source += line.str() + "\n";
      if (line.starts_with("// APPLY ") || line.starts_with("// REFUSE ") ||
          line.starts_with("// ROLLBACK ")) {
        current.commands.push_back(line.drop_front(3).str());
      } else if (!line.empty() && !line.starts_with("//")) {
        current.module += line.str() + "\n";
      }
    }
  }
  for (size_t i = 1; i < cases.size(); ++i) {
    if (cases[i].module.empty()) cases[i].module = cases[i - 1].module;
  }
  return cases;
}

absl::StatusOr<CaseResult> RunCase(const Case& test) {
  static mlir::MLIRContext* const context = MakeContext(true).release();
  if (test.commands.empty()) return Error("the case has no command");
  MORPH_ASSIGN_OR_RETURN(const OwnedModule module,
                         ParseModule(test.module, "module", *context));
  Original original(*module);
  Variant variant(original, Checking::kTouched);
  CaseNames names(test.module, variant.editor());
  const std::string start = PrintWithIds(variant.editor());

  CaseResult result;
  Serial serial = 1;
  for (const llvm::StringRef command : test.commands) {
    const auto [verb, rest] = command.split(' ');
    MORPH_ASSIGN_OR_RETURN(const std::string resolved, names.Resolve(rest));
    MORPH_ASSIGN_OR_RETURN(const Step step, ParseStep(resolved, serial));
    const std::string before = PrintWithIds(variant.editor());
    const uint64_t fingerprint = Fingerprint(variant.module());
    const Outcome outcome = variant.Apply(step);
    if (verb != VerbFor(outcome)) {
      return Error(command + "\n  had the outcome " + VerbFor(outcome));
    }
    if (auto status = VerifyModule(variant.module()); !status.ok()) {
      return Error(command + "\n  " + std::string(status.message()));
    }
    if (outcome == Outcome::kApplied) {
      names.NoteProduct(serial++, variant.editor().product());
      result.step_diffs[KindOf(*step.message).name] =
          DiffLines(before, PrintWithIds(variant.editor()));
    } else if (Fingerprint(variant.module()) != fingerprint) {
      return Error(command + "\n  changed the module");
    }
  }
  if (!original.Accepts(variant.module())) {
    return Error("the result does not survive printing");
  }
  result.diff = DiffLines(start, PrintWithIds(variant.editor()));
  return result;
}

std::vector<std::string> CaseFilesUnder(llvm::StringRef folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (llvm::sys::fs::recursive_directory_iterator entry(folder, error), end;
       entry != end && !error; entry.increment(error)) {
    if (entry->path().ends_with(".cases")) files.push_back(entry->path());
  }
  llvm::sort(files);
  return files;
}

}  // namespace morph
