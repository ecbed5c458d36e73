#include <utility>

#include "absl/strings/str_cat.h"
#include "llvm/Support/VersionTuple.h"
#include "source/campaign/folder.h"
#include "source/campaign/hunt.h"
#include "source/campaign/known.h"
#include "source/support/status.h"

namespace morph {
namespace {

// A program that a folder names is never run: the folder may be someone else's.
absl::Status RequireTool(const std::vector<Finding>& findings,
                         const Compiler& compiler) {
  for (const Finding& finding : findings) {
    const bool needs_tool = llvm::all_of(finding.cases, [](const Case& stored) {
      return !stored.tool.empty() && stored.kind != BugKind::kOwnFault;
    });
    if (needs_tool && compiler.program().empty()) {
      return Error(finding.name + " was found in " + finding.first().tool +
                   "; name the compiler to recheck with --tool");
    }
  }
  return absl::OkStatus();
}

void AllowWhatTheHuntAllowed(const std::vector<Finding>& findings,
                             mlir::MLIRContext& context) {
  for (const Finding& finding : findings) {
    if (llvm::is_contained(finding.first().loading_flags,
                           "--allow-unregistered-dialect")) {
      context.allowUnregisteredDialects();
    }
  }
}

llvm::VersionTuple NumberOf(const Results::Column& column) {
  llvm::VersionTuple number;
  std::ignore = number.tryParse(llvm::StringRef(column.version)
                                    .split("version ")
                                    .second.take_while([](char c) {
                                      return llvm::isDigit(c) || c == '.';
                                    }));
  return number;
}

// Of two builds of one version, the one that was named first is the later.
void MarkRegressions(Results& results) {
  if (results.rechecked.size() < 2) return;
  const Results::Column& latest =
      *std::ranges::max_element(results.rechecked, {}, NumberOf);
  for (auto [index, finding] : llvm::enumerate(results.findings)) {
    const Results::Column* good = nullptr;
    for (const Results::Column& column : results.rechecked) {
      if (column.bugs[index].kind == Presence::Kind::kFixed &&
          (!good || NumberOf(column) > NumberOf(*good)))
        good = &column;
    }
    finding.regressed_since =
        good && latest.bugs[index].kind == Presence::Kind::kOpen
            ? good->tool + ", " + good->version
            : "";
  }
}

}  // namespace

absl::StatusOr<Results> Recheck(const std::string& path,
                                llvm::ArrayRef<Compiler*> compilers,
                                const CheckOptions& options,
                                llvm::ArrayRef<std::string> known_paths) {
  if (!HuntFolder::Exists(path)) return Error(path + " is not a hunt's folder");
  Compiler& judge = *compilers.front();
  Knowledge knowledge(judge, options);
  for (const std::string& known : known_paths) {
    MORPH_RETURN_IF_ERROR(knowledge.Learn(known));
  }
  MORPH_ASSIGN_OR_RETURN(const auto folder, HuntFolder::OpenForWriting(path));
  MORPH_ASSIGN_OR_RETURN(HuntFolder::Contents contents, HuntFolder::Read(path));
  Results& results = contents.results;
  MORPH_RETURN_IF_ERROR(RequireTool(results.findings, judge));
  AllowWhatTheHuntAllowed(results.findings, judge.context());
  DiagnoseStoredCases(results.findings, judge, options);

  for (Compiler* compiler : compilers) {
    Results::Column column = {compiler->program(), compiler->Version()};
    for (const Finding& finding : results.findings) {
      column.bugs.push_back(finding.first().kind == BugKind::kOwnFault
                                ? Presence{Presence::Kind::kUnknown}
                                : LookFor(finding, *compiler, options));
    }
    results.rechecked.push_back(std::move(column));
  }
  for (auto [finding, presence] :
       llvm::zip(results.findings, results.rechecked.front().bugs)) {
    if (finding.first().kind == BugKind::kOwnFault) continue;
    if (presence.kind == Presence::Kind::kUnknown) {
      results.inconclusive =
          absl::StrCat(finding.name, " could not be judged: ", presence.reason);
      continue;
    }
    const bool is_open = presence.kind == Presence::Kind::kOpen;
    finding.status = is_open ? Finding::Status::kOpen : Finding::Status::kFixed;
    if (is_open) knowledge.Annotate(finding);
    if (!is_open) finding.regressed_since.clear();
  }
  MarkRegressions(results);
  MORPH_RETURN_IF_ERROR(folder->SaveAll(results));
  return std::move(results);
}

}  // namespace morph
