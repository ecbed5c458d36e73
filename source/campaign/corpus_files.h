#ifndef SOURCE_CAMPAIGN_CORPUS_FILES_H_
#define SOURCE_CAMPAIGN_CORPUS_FILES_H_

#include <map>
#include <set>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "source/campaign/corpus.h"

namespace morph {

inline constexpr size_t kMostCorpusFiles = 5000;

// A hunt's `corpus/`. Entries with one pipeline share files, each as a nested
// module, so that a limit on files is none on entries.
class CorpusFiles {
 public:
  // Files that are not ours are left alone.
  static absl::StatusOr<CorpusFiles> Read(const std::string& hunt_folder);
  explicit CorpusFiles(const std::string& hunt_folder)
      : folder_(hunt_folder + "/corpus") {}

  void ForEach(llvm::function_ref<void(const CorpusEntry&)> visit) const;
  size_t size() const { return size_; }

  // It replaces an entry with the same module and pipeline, if that is of
  // another build.
  void Add(CorpusEntry entry);
  // Writes the files that have changed.
  absl::Status Save();

 private:
  struct Pack {
    std::string name;
    std::vector<CorpusEntry> entries;
    bool is_saved = false;
  };

  std::string FreshName(const CorpusEntry& first) const;

  std::string folder_;
  // By their RUN line.
  std::map<std::string, std::vector<Pack>> packs_;
  std::set<std::string> names_;
  size_t size_ = 0;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_CORPUS_FILES_H_
