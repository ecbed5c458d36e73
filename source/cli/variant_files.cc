#include "source/cli/variant_files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

absl::Status CheckWritable(llvm::StringRef path) {
  namespace fs = llvm::sys::fs;
  if (path == "-" || path == "/dev/null") return absl::OkStatus();
  if (fs::is_directory(path)) {
    return Error("cannot write " + path + ": it is a folder");
  }
  const llvm::StringRef folder = llvm::sys::path::parent_path(path);
  const std::error_code error =
      fs::access(folder.empty() ? "." : folder, fs::AccessMode::Write);
  return error ? Error("cannot write " + path + ": " + error.message())
               : absl::OkStatus();
}

}  // namespace

std::string DefaultLogPath(llvm::StringRef path) {
  if (path == "-" || path == "/dev/null") return "";
  llvm::SmallString<128> log_path(path);
  llvm::sys::path::replace_extension(log_path, ".transformations");
  return std::string(log_path);
}

absl::Status WriteVariant(llvm::StringRef path, llvm::StringRef contents,
                          const Log& log, llvm::StringRef log_path) {
  if (path == log_path) {
    return Error("the module and the log cannot both go to " + path);
  }
  MORPH_RETURN_IF_ERROR(CheckWritable(path));
  if (!log_path.empty()) MORPH_RETURN_IF_ERROR(SaveLog(log, log_path));
  return WriteFile(path, contents);
}

absl::Status CheckLogOf(const Log& log, llvm::StringRef log_path,
                        Original& original, llvm::StringRef module_path) {
  if (IsLogOf(log, original)) return absl::OkStatus();
  return Error(log_path + " is the log of another module than " + module_path +
               " (`replay --force` applies what still fits)");
}

}  // namespace morph
