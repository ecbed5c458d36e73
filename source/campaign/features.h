#ifndef SOURCE_CAMPAIGN_FEATURES_H_
#define SOURCE_CAMPAIGN_FEATURES_H_

#include <array>
#include <atomic>
#include <string>
#include <vector>

#include "source/campaign/corpus.h"
#include "source/compiler/activity.h"
#include "source/process/shared_memory.h"

namespace morph {

// Of an op that a module holds, or of a pattern that fired on an op.
Feature NamedFeature(const llvm::Twine& name);
bool IsBlock(Feature feature);

// What the corpus reaches. Forks share it.
class Reached {
 public:
  bool Has(Feature feature) const;
  void Add(Feature feature);
  // The numbers of another build's blocks are passed over.
  void Add(const CorpusEntry& entry);

  // What it lacks of a module's ops and of a pipeline's activity.
  std::vector<Feature> NewIn(llvm::ArrayRef<std::string> ops,
                             const Activity& activity) const;

 private:
  static constexpr size_t kNames = size_t{1} << 22;

  Shared<std::array<std::atomic<bool>, kNames>> names_ =
      MakeShared<std::array<std::atomic<bool>, kNames>>();
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_FEATURES_H_
