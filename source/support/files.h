#ifndef SOURCE_SUPPORT_FILES_H_
#define SOURCE_SUPPORT_FILES_H_

#include <cstddef>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "llvm/ADT/StringRef.h"

namespace morph {

inline constexpr size_t kMaxFileBytes = size_t{256} << 20;

// The end of a message.
std::string PastTheFileLimit();

// "-" is standard input. An error names the file.
absl::StatusOr<std::string> ReadFile(llvm::StringRef path);

// Replaces the file whole or not at all. "-" is standard output.
absl::Status WriteFile(llvm::StringRef path, llvm::StringRef contents);

}  // namespace morph

#endif  // SOURCE_SUPPORT_FILES_H_
