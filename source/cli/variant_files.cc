#include "source/cli/variant_files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "source/cli/outputs.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

absl::Status CheckWritable(llvm::StringRef path) {
  namespace fs = llvm::sys::fs;
  if (IsStream(path)) return absl::OkStatus();
  if (fs::is_directory(path)) {
    return Error("cannot write " + path + ": it is a folder");
  }
  const llvm::StringRef folder = llvm::sys::path::parent_path(path);
  const std::error_code error =
      fs::access(folder.empty() ? "." : folder, fs::AccessMode::Write);
  return error ? Error("cannot write " + path + ": " + error.message())
               : absl::OkStatus();
}

std::string DefaultLogPath(llvm::StringRef path) {
  if (IsStream(path)) return "";
  llvm::SmallString<128> log_path(path);
  llvm::sys::path::replace_extension(log_path, ".transformations");
  return std::string(log_path);
}

// A log goes with the module that it is named after, so it may be replaced
// unless that is another file than `path`.
bool IsLogToReplace(const std::string& log_path, const std::string& path,
                    llvm::ArrayRef<std::string> inputs) {
  if (!LoadLog(log_path).ok()) return false;
  if (llvm::sys::fs::exists(path)) return true;
  const llvm::StringRef folder = llvm::sys::path::parent_path(log_path);
  return llvm::none_of(ListFolder(folder.empty() ? "." : folder.str()),
                       [&](const std::string& other) {
                         return llvm::is_contained(
                                    {".mlir", ".mlirbc"},
                                    llvm::sys::path::extension(other)) &&
                                llvm::sys::path::stem(other) ==
                                    llvm::sys::path::stem(log_path) &&
                                RequireDistinctOutputs({other}, inputs).ok();
                       });
}

}  // namespace

absl::StatusOr<std::string> ChooseLogPath(const std::string& path,
                                          const std::string& named,
                                          llvm::ArrayRef<std::string> inputs) {
  std::string log_path = named.empty() ? DefaultLogPath(path) : named;
  MORPH_RETURN_IF_ERROR(RequireDistinctOutputs({path, log_path}, inputs));
  if (named.empty() && llvm::sys::fs::exists(log_path) &&
      !IsLogToReplace(log_path, path, inputs)) {
    return Error(log_path + " is not the log of " + path +
                 ", and would be replaced; name the log with --log");
  }
  return log_path;
}

absl::Status RequireFreeOrVariant(const std::string& path) {
  if (!llvm::sys::fs::exists(path) || LoadLog(DefaultLogPath(path)).ok()) {
    return absl::OkStatus();
  }
  return Error(path +
               " is no variant, and would be replaced; name another folder");
}

absl::Status WriteVariant(llvm::StringRef path, llvm::StringRef contents,
                          const Log& log, llvm::StringRef log_path) {
  if (path == "-" && log_path == "-") {
    return Error("the module and the log cannot both go to -");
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
