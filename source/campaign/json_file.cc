#include "source/campaign/json_file.h"

#include <utility>

#include "source/ir/limits.h"
#include "source/report/finding_json.h"
#include "source/support/files.h"

namespace morph {

std::string PrintJson(const llvm::json::Value& json) {
  return llvm::formatv("{0:2}\n", json);
}

absl::StatusOr<llvm::json::Value> ReadJson(const std::string& path) {
  MORPH_ASSIGN_OR_RETURN(const std::string text, ReadFile(path));
  MORPH_RETURN_IF_ERROR(CheckTextNesting(text, path, "//"));
  llvm::Expected<llvm::json::Value> json = llvm::json::parse(text);
  if (!json) {
    return Error(path + ": damaged JSON at " +
                 llvm::toString(json.takeError()));
  }
  return *std::move(json);
}

absl::StatusOr<int64_t> FormatVersionOf(const llvm::json::Value& json,
                                        const std::string& path) {
  const llvm::json::Object* fields = json.getAsObject();
  const std::optional<int64_t> version =
      fields ? fields->getInteger("format_version") : std::nullopt;
  if (!version) return Error(path + " was not written by mlir-morph");
  if (version > kFolderFormatVersion)
    return Error(path + " needs a newer mlir-morph");
  return *version;
}

}  // namespace morph
