#ifndef SOURCE_REPORT_FINDING_JSON_H_
#define SOURCE_REPORT_FINDING_JSON_H_

#include "llvm/Support/JSON.h"
#include "source/triage/finding.h"

namespace morph {

inline constexpr int kFolderFormatVersion = 2;

// The contents of finding.json.
llvm::json::Object FindingToJson(const Finding& finding);

// The fields that are the finding's own, and not a view of its cases.
struct FindingRecord {
  static void Fields(auto& self, auto field) {
    field("format_version", self.format_version);
    field("status", self.status);
    field("known", self.known);
    field("regressed_since", self.regressed_since);
    field("upstream", self.upstream);
    field("cases", self.case_ids);
    field("sightings", self.sightings);
    field("origins", self.origins);
    field("written", self.written);
  }

  int format_version = kFolderFormatVersion;
  Finding::Status status = Finding::Status::kOpen;
  bool known = false;
  std::string regressed_since;
  std::vector<std::string> upstream;
  std::vector<std::string> case_ids;
  std::map<std::string, int64_t> sightings;
  std::vector<std::string> origins;
  std::map<std::string, std::string> written;
};

}  // namespace morph

#endif  // SOURCE_REPORT_FINDING_JSON_H_
