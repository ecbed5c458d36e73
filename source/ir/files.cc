#include "source/ir/files.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "source/ir/status.h"

namespace morph {

absl::StatusOr<std::string> ReadFile(llvm::StringRef path) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer) {
    return Error("cannot read " + path + ": " + buffer.getError().message());
  }
  return (*buffer)->getBuffer().str();
}

absl::Status WriteFile(llvm::StringRef path, llvm::StringRef contents) {
  llvm::Error error = llvm::writeToOutput(path, [&](llvm::raw_ostream& out) {
    out << contents;
    out.flush();
    if (out.get_kind() != llvm::raw_ostream::OStreamKind::OK_FDStream) {
      return llvm::Error(llvm::Error::success());
    }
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
