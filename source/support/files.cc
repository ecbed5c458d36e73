#include "source/support/files.h"

#include <array>
#include <cstdio>

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"
#include "source/support/status.h"

namespace morph {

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
  llvm::Error error = llvm::writeToOutput(path, [&](llvm::raw_ostream& out) {
    out << contents;
    out.flush();
    // Every other path gets a file stream.
    if (path == "/dev/null") return llvm::Error(llvm::Error::success());
    // A file stream that is destroyed with an error aborts the program.
    auto& file = static_cast<llvm::raw_fd_ostream&>(out);
    const std::error_code code = file.error();
    file.clear_error();
    return llvm::errorCodeToError(code);
  });
  if (!error) return absl::OkStatus();
  return Error("cannot write " + path + ": " +
               llvm::errorToErrorCode(std::move(error)).message());
}

}  // namespace morph
