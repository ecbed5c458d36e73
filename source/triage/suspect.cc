#include "source/triage/suspect.h"

#include <utility>

#include "llvm/Support/Base64.h"
#include "source/engine/log.h"
#include "source/support/status.h"

namespace morph {

std::string EncodeLog(Original& original, std::vector<Step> steps,
                      uint64_t random_seed) {
  return llvm::encodeBase64(SerializeLog(
      {MakeLogHeader(original, {.seed = random_seed}), std::move(steps)},
      "log"));
}

absl::StatusOr<std::string> BinaryLog(llvm::StringRef encoded) {
  std::vector<char> bytes;
  if (llvm::Error error = llvm::decodeBase64(encoded, bytes)) {
    return Error(llvm::toString(std::move(error)));
  }
  return std::string(bytes.begin(), bytes.end());
}

absl::StatusOr<std::vector<Step>> DecodeLog(llvm::StringRef encoded) {
  if (encoded.empty()) return std::vector<Step>();
  MORPH_ASSIGN_OR_RETURN(const std::string bytes, BinaryLog(encoded));
  MORPH_ASSIGN_OR_RETURN(Log log, ParseLog(bytes, "log"));
  return std::move(log.steps);
}

}  // namespace morph
