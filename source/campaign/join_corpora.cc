#include "source/campaign/join_corpora.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "source/campaign/corpus_files.h"
#include "source/campaign/features.h"
#include "source/support/status.h"

namespace morph {

absl::StatusOr<JoinedCorpus> JoinCorpora(llvm::ArrayRef<std::string> sources,
                                         const std::string& destination) {
  std::vector<CorpusEntry> entries;
  for (const std::string& source : sources) {
    MORPH_ASSIGN_OR_RETURN(const CorpusFiles files, CorpusFiles::Read(source));
    files.ForEach([&](const CorpusEntry& entry) { entries.push_back(entry); });
  }
  // Those that reach much make the most others needless; of equals, the smaller
  // stays.
  llvm::sort(entries, [](const CorpusEntry& a, const CorpusEntry& b) {
    return std::tuple(b.features.size(), a.text.size(), a.text) <
           std::tuple(a.features.size(), b.text.size(), b.text);
  });
  MORPH_ASSIGN_OR_RETURN(CorpusFiles joined, CorpusFiles::Read(destination));
  std::map<std::string, std::set<Feature>> by_build;
  for (CorpusEntry& entry : entries) {
    std::set<Feature>& reached = by_build[entry.build];
    const size_t before = reached.size();
    reached.insert(entry.features.begin(), entry.features.end());
    if (reached.size() > before) joined.Add(std::move(entry));
  }
  MORPH_RETURN_IF_ERROR(joined.Save());
  JoinedCorpus counts = {.entries = static_cast<int64_t>(joined.size())};
  for (const auto& [build, reached] : by_build) {
    counts.blocks =
        std::max<int64_t>(counts.blocks, llvm::count_if(reached, IsBlock));
  }
  return counts;
}

}  // namespace morph
