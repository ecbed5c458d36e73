#ifndef SOURCE_IR_MODULE_FOLDER_H_
#define SOURCE_IR_MODULE_FOLDER_H_

#include <string>
#include <vector>

#include "source/ir/module_io.h"

namespace morph {

struct NamedModule {
  // The path, with ":LINE" for a later part of a split file.
  std::string name;
  OwnedModule module;
};

// The file itself, or the .mlir, .mlirbc, .ll and .bc files under a folder, in
// the order of their names.
absl::StatusOr<std::vector<std::string>> ModuleFilesAt(const std::string& path);

// Loads those files. Text is cut at lit's "// -----" lines. What does not
// load is named in a warning and skipped; it is an error if a path does not
// exist or nothing loads.
absl::StatusOr<std::vector<NamedModule>> LoadModules(
    llvm::ArrayRef<std::string> paths, mlir::MLIRContext& context);

}  // namespace morph

#endif  // SOURCE_IR_MODULE_FOLDER_H_
