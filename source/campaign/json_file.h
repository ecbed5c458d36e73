#ifndef SOURCE_CAMPAIGN_JSON_FILE_H_
#define SOURCE_CAMPAIGN_JSON_FILE_H_

#include <string>

#include "absl/status/statusor.h"
#include "llvm/Support/JSON.h"
#include "source/support/json_fields.h"
#include "source/support/status.h"

// The JSON files of a hunt's folder.

namespace morph {

std::string PrintJson(const llvm::json::Value& json);
absl::StatusOr<llvm::json::Value> ReadJson(const std::string& path);

// It is an error if the file is of a later format than this build knows.
absl::StatusOr<int64_t> FormatVersionOf(const llvm::json::Value& json,
                                        const std::string& path);

template <JsonRecord Record>
absl::Status ReadRecord(const llvm::json::Value& json, const std::string& path,
                        Record& record) {
  return ReadFields(json, record)
             ? absl::OkStatus()
             : Error(path + ": a field has the wrong type");
}

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_JSON_FILE_H_
