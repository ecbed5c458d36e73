#ifndef SOURCE_CAMPAIGN_JOIN_CORPORA_H_
#define SOURCE_CAMPAIGN_JOIN_CORPORA_H_

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "llvm/ADT/ArrayRef.h"

namespace morph {

struct JoinedCorpus {
  int64_t entries = 0;
  // Of the build that most were reached in.
  int64_t blocks = 0;
};

// Writes to one hunt folder the corpus entries of others, without those that
// add no feature.
absl::StatusOr<JoinedCorpus> JoinCorpora(llvm::ArrayRef<std::string> sources,
                                         const std::string& destination);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_JOIN_CORPORA_H_
