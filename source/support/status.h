#ifndef SOURCE_SUPPORT_STATUS_H_
#define SOURCE_SUPPORT_STATUS_H_

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "llvm/ADT/Twine.h"

namespace morph {

// An error to show to the user as it is.
inline absl::Status Error(const llvm::Twine& message) {
  return absl::InvalidArgumentError(message.str());
}

}  // namespace morph

#define MORPH_RETURN_IF_ERROR(expression)                             \
  do {                                                                \
    if (absl::Status macro_status = (expression); !macro_status.ok()) \
      return macro_status;                                            \
  } while (false)

#define MORPH_JOIN_TOKENS(a, b) a##b
#define MORPH_JOIN(a, b) MORPH_JOIN_TOKENS(a, b)

// NOLINTBEGIN(bugprone-macro-parentheses): the target may be a declaration.
#define MORPH_ASSIGN_OR_RETURN(target, expression)   \
  auto MORPH_JOIN(result_, __LINE__) = (expression); \
  if (!MORPH_JOIN(result_, __LINE__).ok())           \
    return MORPH_JOIN(result_, __LINE__).status();   \
  target = *std::move(MORPH_JOIN(result_, __LINE__))
// NOLINTEND(bugprone-macro-parentheses)

#endif  // SOURCE_SUPPORT_STATUS_H_
