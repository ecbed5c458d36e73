#include "source/ir/module_folder.h"

#include <utility>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

void WarnSkipped(const absl::Status& status) {
  llvm::WithColor::warning(llvm::errs(), "mlir-morph")
      << "skipped " << std::string(status.message()) << "\n";
}

void LoadParts(const std::string& path, llvm::StringRef contents,
               mlir::MLIRContext& context, std::vector<NamedModule>& modules) {
  const bool is_text = !contents.contains('\0');
  size_t lines_before = 0;
  while (!contents.empty()) {
    const llvm::StringRef part =
        contents.take_front(is_text ? contents.find("\n// -----") : -1);
    contents = contents.drop_front(part.size()).substr(1);
    // The padding keeps the line numbers those of the file.
    auto module = ParseModule(std::string(lines_before, '\n') + part.str(),
                              path, context);
    if (!module.ok()) {
      WarnSkipped(module.status());
    } else if (!module->get().getBody()->empty()) {
      modules.push_back(
          {lines_before ? path + ":" + std::to_string(lines_before + 1) : path,
           *std::move(module)});
    }
    lines_before += part.count('\n') + 1;
  }
}

}  // namespace

absl::StatusOr<std::vector<std::string>> ModuleFilesAt(
    const std::string& path) {
  namespace fs = llvm::sys::fs;
  if (path != "-" && !fs::exists(path)) {
    return Error("cannot read " + path + ": No such file or directory");
  }
  if (!fs::is_directory(path)) return std::vector{path};
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(path, error, false), end;
       entry != end && !error; entry.increment(error)) {
    if (llvm::is_contained({".mlir", ".mlirbc", ".ll", ".bc"},
                           llvm::sys::path::extension(entry->path()))) {
      files.push_back(entry->path());
    }
  }
  if (error) return Error("cannot read " + path + ": " + error.message());
  llvm::sort(files);
  return files;
}

absl::StatusOr<std::vector<NamedModule>> LoadModules(
    llvm::ArrayRef<std::string> paths, mlir::MLIRContext& context) {
  std::vector<NamedModule> modules;
  for (const std::string& path : paths) {
    MORPH_ASSIGN_OR_RETURN(const auto files, ModuleFilesAt(path));
    for (const std::string& file : files) {
      if (const auto contents = ReadFile(file); contents.ok()) {
        LoadParts(file, *contents, context, modules);
      } else {
        WarnSkipped(contents.status());
      }
    }
  }
  if (modules.empty()) {
    return Error("no valid module in " + llvm::join(paths, ", "));
  }
  return modules;
}

}  // namespace morph
