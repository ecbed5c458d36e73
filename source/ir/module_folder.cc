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

void WarnSkipped(const absl::Status& status, SkippedParts& skipped) {
  constexpr int64_t kMostWarnings = 10;
  if (++skipped.unreadable > kMostWarnings + 1) return;
  llvm::WithColor::warning(llvm::errs(), "mlir-morph")
      << "skipped "
      << (skipped.unreadable > kMostWarnings ? "more, which are not named"
                                             : std::string(status.message()))
      << "\n";
}

void LoadParts(const std::string& path, llvm::StringRef contents,
               const ModuleReader& reader, std::vector<NamedModule>& modules,
               SkippedParts& skipped) {
  const bool is_text = !contents.contains('\0');
  size_t lines_before = 0;
  while (!contents.empty()) {
    const llvm::StringRef part =
        contents.take_front(is_text ? contents.find("\n// -----") : -1);
    contents = contents.drop_front(part.size()).substr(1);
    // The padding keeps the line numbers those of the file.
    auto module =
        reader.read(std::string(lines_before, '\n') + part.str(), path);
    if (!module.ok() && part.contains("expected-error")) {
      ++skipped.meant_to_fail;
    } else if (!module.ok()) {
      WarnSkipped(module.status(), skipped);
    } else if (!module->get().getBody()->empty()) {
      modules.push_back(
          {lines_before ? path + ":" + std::to_string(lines_before + 1) : path,
           *std::move(module), path});
    }
    lines_before += part.count('\n') + 1;
  }
}

}  // namespace

absl::StatusOr<std::vector<std::string>> ModuleFilesAt(
    const std::string& path, const ModuleReader& reader) {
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
                           llvm::sys::path::extension(entry->path())) ||
        (reader.takes && fs::is_regular_file(entry->path()) &&
         reader.takes(ReadFile(entry->path()).value_or("")))) {
      files.push_back(entry->path());
    }
  }
  if (error) return Error("cannot read " + path + ": " + error.message());
  llvm::sort(files);
  return files;
}

absl::StatusOr<std::vector<NamedModule>> LoadModules(
    llvm::ArrayRef<std::string> paths, mlir::MLIRContext& context,
    SkippedParts* skipped, ModuleReader reader) {
  if (!reader.read)
    reader.read = [&](llvm::StringRef contents, llvm::StringRef name) {
      return ParseModule(contents, name, context);
    };
  SkippedParts uncounted;
  if (!skipped) skipped = &uncounted;
  std::vector<NamedModule> modules;
  for (const std::string& path : paths) {
    MORPH_ASSIGN_OR_RETURN(const auto files, ModuleFilesAt(path, reader));
    for (const std::string& file : files) {
      if (const auto contents = ReadFile(file); contents.ok()) {
        LoadParts(file, *contents, reader, modules, *skipped);
      } else {
        WarnSkipped(contents.status(), *skipped);
      }
    }
  }
  if (modules.empty()) {
    return Error("no valid module in " + llvm::join(paths, ", "));
  }
  return modules;
}

}  // namespace morph
