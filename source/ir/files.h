#ifndef SOURCE_IR_FILES_H_
#define SOURCE_IR_FILES_H_

#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "llvm/ADT/StringRef.h"

namespace morph {

// "-" is standard input. An error names the file.
absl::StatusOr<std::string> ReadFile(llvm::StringRef path);

// Replaces the file whole or not at all. "-" is standard output.
absl::Status WriteFile(llvm::StringRef path, llvm::StringRef contents);

}  // namespace morph

#endif  // SOURCE_IR_FILES_H_
