#include "source/cli/outputs.h"

#include <filesystem>

#include "llvm/Support/FileSystem.h"
#include "source/support/files.h"
#include "source/support/status.h"

namespace morph {
namespace {

bool IsSameFile(const std::string& first, const std::string& second) {
  namespace fs = llvm::sys::fs;
  if (first.empty() || IsStream(first) || second == "-") {
    return false;
  }
  std::error_code error;
  return fs::equivalent(first, second) ||
         std::filesystem::weakly_canonical(
             std::filesystem::absolute(first, error), error) ==
             std::filesystem::weakly_canonical(
                 std::filesystem::absolute(second, error), error);
}

}  // namespace

absl::Status RequireDistinctOutputs(llvm::ArrayRef<std::string> outputs,
                                    llvm::ArrayRef<std::string> inputs) {
  for (const auto [index, output] : llvm::enumerate(outputs)) {
    for (const std::string& input : inputs) {
      if (IsSameFile(output, input)) {
        return Error(llvm::Twine("writing ") + output +
                     " would replace the input " + input +
                     "; name another output");
      }
    }
    for (const std::string& earlier : outputs.take_front(index)) {
      if (IsSameFile(output, earlier)) {
        return Error("the module and the log cannot both go to " + output);
      }
    }
  }
  return absl::OkStatus();
}

}  // namespace morph
