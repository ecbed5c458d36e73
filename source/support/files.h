#ifndef SOURCE_SUPPORT_FILES_H_
#define SOURCE_SUPPORT_FILES_H_

#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "llvm/ADT/StringRef.h"

namespace morph {

inline constexpr size_t kMaxFileBytes = size_t{256} << 20;

// The end of a message.
std::string PastTheFileLimit();

// "-" is standard input. An error names the file.
absl::StatusOr<std::string> ReadFile(llvm::StringRef path);

// Replaces the file whole or not at all, and keeps its permissions. It writes
// through a symbolic link, and into a device or a pipe. "-" is standard output.
absl::Status WriteFile(llvm::StringRef path, llvm::StringRef contents);

// Whether it is "-", a device or a pipe, which writing does not replace.
bool IsStream(llvm::StringRef path);

// With its parents.
absl::Status MakeFolder(const std::string& path);

// The paths of what a folder holds, sorted; none if it cannot be read.
std::vector<std::string> ListFolder(const std::string& path);

}  // namespace morph

#endif  // SOURCE_SUPPORT_FILES_H_
