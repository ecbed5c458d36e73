#include <utility>

#include "llvm/Support/FileSystem.h"
#include "source/campaign/folder.h"
#include "source/campaign/hunt.h"
#include "source/support/status.h"

namespace morph {

absl::StatusOr<HuntResult> Merge(const std::vector<std::string>& sources,
                                 const std::string& destination) {
  if (HuntFolder::Exists(destination)) {
    return Error(destination +
                 " holds a hunt already; merge into a new folder");
  }
  HuntResult merged;
  std::vector<Suspect> pending;
  for (const auto [index, source] : llvm::enumerate(sources)) {
    if (!HuntFolder::Exists(source))
      return Error(source + " is not a hunt's folder");
    if (llvm::any_of(llvm::ArrayRef(sources).take_front(index),
                     [&](const auto& earlier) {
                       return llvm::sys::fs::equivalent(earlier, source);
                     })) {
      continue;
    }
    MORPH_ASSIGN_OR_RETURN(HuntFolder::Contents contents,
                           HuntFolder::Read(source));
    merged.statistics.Append(contents.statistics);
    for (Finding& finding : contents.findings)
      Absorb(merged.findings, std::move(finding));
    merged.statistics.CountFindings(merged.findings);
    merged.statistics.MarkTime();
    llvm::append_range(pending, contents.pending);
  }
  MORPH_ASSIGN_OR_RETURN(const auto folder,
                         HuntFolder::OpenForWriting(destination));
  for (const Finding& finding : merged.findings)
    MORPH_RETURN_IF_ERROR(folder->Save(finding));
  MORPH_RETURN_IF_ERROR(folder->SavePending(pending));
  MORPH_RETURN_IF_ERROR(folder->SavePage(merged.statistics, merged.findings));
  MORPH_RETURN_IF_ERROR(folder->Save(merged.statistics));
  return merged;
}

}  // namespace morph
