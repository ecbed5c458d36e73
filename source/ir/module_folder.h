#ifndef SOURCE_IR_MODULE_FOLDER_H_
#define SOURCE_IR_MODULE_FOLDER_H_

#include <cstdint>
#include <string>
#include <vector>

#include "source/ir/module_io.h"

namespace morph {

struct NamedModule {
  // The path, with ":LINE" for a later part of a split file.
  std::string name;
  OwnedModule module;
  std::string path;
};

struct SkippedParts {
  // They expect an error of the parser or the verifier.
  int64_t meant_to_fail = 0;
  int64_t unreadable = 0;
};

// How a compiler with dialects of its own reads files.
struct ModuleReader {
  std::function<absl::StatusOr<OwnedModule>(llvm::StringRef contents,
                                            llvm::StringRef name)>
      read;
  // Whether a file with another extension holds a module.
  std::function<bool(llvm::StringRef contents)> takes;
};

// The file itself, or the .mlir, .mlirbc, .ll and .bc files under a folder and
// those that the reader takes, in the order of their names.
absl::StatusOr<std::vector<std::string>> ModuleFilesAt(
    const std::string& path, const ModuleReader& reader = {});

// Loads those files. Text is cut at lit's "// -----" lines. What does not
// load is skipped, with a warning unless it is meant to fail; it is an error if
// a path does not exist or nothing loads.
absl::StatusOr<std::vector<NamedModule>> LoadModules(
    llvm::ArrayRef<std::string> paths, mlir::MLIRContext& context,
    SkippedParts* skipped = nullptr, ModuleReader reader = {});

}  // namespace morph

#endif  // SOURCE_IR_MODULE_FOLDER_H_
