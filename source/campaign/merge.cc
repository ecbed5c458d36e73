#include <algorithm>
#include <map>
#include <utility>

#include "source/campaign/finding_files.h"
#include "source/campaign/folder.h"
#include "source/campaign/hunt.h"
#include "source/campaign/join_corpora.h"
#include "source/campaign/known.h"
#include "source/report/wording.h"
#include "source/support/json_fields.h"
#include "source/support/status.h"

namespace morph {
namespace {

// A finding of a source, and the name of the one that took its first case.
struct Moved {
  Finding original;
  std::string folder;
  std::string new_name;
};

// Returns the name of the finding that takes its first case.
std::string Absorb(std::vector<Finding>& merged, const Finding& source) {
  std::string name;
  for (const Case& stored : source.cases) {
    const Filed filed =
        FileCase(merged, stored, name.empty() ? source.name : "");
    Finding& target = *filed.finding;
    if (filed.is_new || source.status == Finding::Status::kOpen) {
      target.status = source.status;
    }
    if (!name.empty()) continue;
    name = target.name;
    target.known = source.known && (filed.is_new || target.known);
    if (target.upstream.empty()) target.upstream = source.upstream;
    for (const auto& [run, count] : source.sightings) {
      target.sightings[run] = std::max(target.sightings[run], count);
    }
    for (const auto& [key, value] : source.user_fields) {
      target.user_fields.try_emplace(key, value);
    }
  }
  return name;
}

}  // namespace

absl::StatusOr<Results> Merge(const std::vector<std::string>& sources,
                              const std::string& destination,
                              Compiler& linked) {
  if (HuntFolder::Exists(destination)) {
    return Error(destination +
                 " holds a hunt already; merge into a new folder");
  }
  Results merged = {.folder = destination};
  std::map<std::string, Suspect> pending;
  std::vector<Moved> moved;
  for (const std::string& source : sources) {
    if (!HuntFolder::Exists(source))
      return Error(source + " is not a hunt's folder");
    MORPH_ASSIGN_OR_RETURN(HuntFolder::Contents contents,
                           HuntFolder::Read(source));
    merged.statistics.Merge(contents.results.statistics);
    const std::vector<Finding> originals = contents.results.findings;
    DiagnoseStoredCases(contents.results.findings, linked, {});
    for (const auto [index, finding] :
         llvm::enumerate(contents.results.findings)) {
      std::string name = Absorb(merged.findings, finding);
      if (index < originals.size()) {
        moved.push_back({originals[index], source + "/" + FolderOf(finding),
                         std::move(name)});
      }
    }
    for (const Suspect& suspect : contents.pending) {
      pending.emplace(Encode(suspect), suspect);
    }
  }

  MORPH_ASSIGN_OR_RETURN(const auto folder,
                         HuntFolder::OpenForWriting(destination));
  Knowledge knowledge(linked, {});
  for (Finding& finding : merged.findings) {
    knowledge.LinkUpstream(finding);
    MORPH_RETURN_IF_ERROR(folder->Save(finding));
    for (const Moved& one : moved) {
      if (one.new_name != finding.name) continue;
      MORPH_RETURN_IF_ERROR(
          CopyUsersFiles(one.original, one.folder, folder->PathOf(finding)));
    }
  }
  MORPH_ASSIGN_OR_RETURN(const JoinedCorpus corpus,
                         JoinCorpora(sources, destination));
  merged.statistics.joined_blocks = corpus.blocks;
  merged.statistics.joined_corpus = corpus.entries;
  MORPH_RETURN_IF_ERROR(folder->SaveAll(merged));
  std::vector<Suspect> suspects;
  llvm::append_range(suspects, llvm::make_second_range(pending));
  MORPH_RETURN_IF_ERROR(folder->SavePending(suspects));
  return merged;
}

}  // namespace morph
