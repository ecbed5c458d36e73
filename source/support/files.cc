#include "source/support/files.h"

#include <array>
#include <cstdio>
#include <filesystem>
#include <optional>

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include "source/support/status.h"

namespace morph {
namespace {

namespace fs = llvm::sys::fs;

// The file, which need not exist, that a chain of links ends at. Nothing if
// that is a stream, which cannot be replaced.
std::optional<std::string> FileBehind(llvm::StringRef name) {
  constexpr int kMostLinks = 40;
  if (bool is_other = false;
      name == "-" || (!fs::is_other(name, is_other) && is_other)) {
    return std::nullopt;
  }
  std::filesystem::path path = name.str();
  std::error_code error;
  for (int links = 0; std::filesystem::is_symlink(path, error); ++links) {
    if (links == kMostLinks || path.string().starts_with("/proc/") ||
        path.string().starts_with("/dev/fd/")) {
      return std::nullopt;
    }
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  }
  return path.string();
}

std::error_code WriteAndFlush(llvm::raw_fd_ostream& out,
                              llvm::StringRef contents) {
  out << contents;
  out.flush();
  // A file stream that is destroyed with an error aborts the program.
  const std::error_code error = out.error();
  out.clear_error();
  return error;
}

std::error_code WriteStream(llvm::StringRef path, llvm::StringRef contents) {
  std::error_code error;
  llvm::raw_fd_ostream out(path, error, fs::OF_Append);
  return error ? error : WriteAndFlush(out, contents);
}

std::error_code ReplaceFile(const std::string& path, llvm::StringRef contents) {
  const llvm::ErrorOr<fs::perms> permissions = fs::getPermissions(path);
  const std::error_code error = llvm::errorToErrorCode(
      llvm::writeToOutput(path, [&](llvm::raw_ostream& out) {
        return llvm::errorCodeToError(
            WriteAndFlush(static_cast<llvm::raw_fd_ostream&>(out), contents));
      }));
  return error || !permissions ? error : fs::setPermissions(path, *permissions);
}

}  // namespace

std::string PastTheFileLimit() {
  return "larger than the limit of " + std::to_string(kMaxFileBytes >> 20) +
         " MiB";
}

absl::StatusOr<std::string> ReadFile(llvm::StringRef path) {
  const std::string name = path == "-" ? "/dev/stdin" : path.str();
  const auto refuse = [&](const std::string& cause) {
    return Error("cannot read " + path + ": " + cause);
  };
  if (uint64_t size = 0;
      !llvm::sys::fs::file_size(name, size) && size > kMaxFileBytes) {
    return refuse("it is " + PastTheFileLimit());
  }
  // In pieces, since a pipe may never end.
  std::FILE* file = path == "-" ? stdin : std::fopen(name.c_str(), "rbe");
  if (!file) return refuse(llvm::sys::StrError());
  const llvm::scope_exit close([&] {
    if (file != stdin) std::fclose(file);
  });
  std::string contents;
  while (!std::feof(file)) {
    std::array<char, 1 << 16> piece;
    const size_t size = std::fread(piece.data(), 1, piece.size(), file);
    if (std::ferror(file)) return refuse(llvm::sys::StrError());
    if (contents.size() + size > kMaxFileBytes) {
      return refuse("it is " + PastTheFileLimit());
    }
    contents.append(piece.data(), size);
  }
  return contents;
}

absl::Status WriteFile(llvm::StringRef path, llvm::StringRef contents) {
  // What is written must open again.
  if (contents.size() > kMaxFileBytes) {
    return Error("cannot write " + path + ": it would be " +
                 PastTheFileLimit());
  }
  const std::optional<std::string> file = FileBehind(path);
  const std::error_code error =
      file ? ReplaceFile(*file, contents) : WriteStream(path, contents);
  return error ? Error("cannot write " + path + ": " + error.message())
               : absl::OkStatus();
}

bool IsStream(llvm::StringRef path) { return !FileBehind(path); }

absl::Status MakeFolder(const std::string& path) {
  const std::error_code error = fs::create_directories(path);
  return error ? Error("cannot create " + path + ": " + error.message())
               : absl::OkStatus();
}

std::vector<std::string> ListFolder(const std::string& path) {
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::directory_iterator entry(path, error), end; entry != end && !error;
       entry.increment(error)) {
    paths.push_back(entry->path());
  }
  llvm::sort(paths);
  return paths;
}

}  // namespace morph
