#ifndef SOURCE_CLI_VARIANT_FILES_H_
#define SOURCE_CLI_VARIANT_FILES_H_

#include <string>

#include "source/cli/module_flags.h"
#include "source/engine/log.h"

namespace morph {

// Where the log of the variant at `path` goes: `named`, or else beside it with
// the extension of a binary log. It is an error if either would replace an
// input, or if a file that nobody named is in the way.
absl::StatusOr<std::string> ChooseLogPath(const std::string& path,
                                          const std::string& named,
                                          llvm::ArrayRef<std::string> inputs);

// An error if the file exists and is no variant with its log beside it.
absl::Status RequireFreeOrVariant(const std::string& path);

// Writes a variant, and its log unless `log_path` is empty. If either cannot be
// written, neither is.
absl::Status WriteVariant(llvm::StringRef path, llvm::StringRef contents,
                          const Log& log, llvm::StringRef log_path);

// The error that says that a log belongs to another module, if it does.
absl::Status CheckLogOf(const Log& log, llvm::StringRef log_path,
                        Original& original, llvm::StringRef module_path);

}  // namespace morph

#endif  // SOURCE_CLI_VARIANT_FILES_H_
