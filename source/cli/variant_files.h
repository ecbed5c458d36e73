#ifndef SOURCE_CLI_VARIANT_FILES_H_
#define SOURCE_CLI_VARIANT_FILES_H_

#include <string>

#include "source/cli/module_flags.h"
#include "source/engine/log.h"

namespace morph {

// `path` with the extension of a binary log.
std::string DefaultLogPath(llvm::StringRef path);

// Writes a variant, and its log unless `log_path` is empty. If either cannot be
// written, neither is.
absl::Status WriteVariant(llvm::StringRef path, llvm::StringRef contents,
                          const Log& log, llvm::StringRef log_path);

// The error that says that a log belongs to another module, if it does.
absl::Status CheckLogOf(const Log& log, llvm::StringRef log_path,
                        Original& original, llvm::StringRef module_path);

}  // namespace morph

#endif  // SOURCE_CLI_VARIANT_FILES_H_
