#ifndef SOURCE_CAMPAIGN_FOLDER_H_
#define SOURCE_CAMPAIGN_FOLDER_H_

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "source/report/results.h"
#include "source/triage/suspect.h"

namespace morph {

// Owns the layout of a hunt's folder. Whenever the process dies, each finding
// in it is whole.
class HuntFolder {
 public:
  struct Contents {
    Results results;
    std::vector<Suspect> pending;
  };

  // Creates it if need be, and holds its lock until destroyed. It refuses a
  // folder in which a user's file has the name of one of ours.
  static absl::StatusOr<std::unique_ptr<HuntFolder>> OpenForWriting(
      const std::string& path);
  // Empty contents for a folder that no hunt has written to.
  static absl::StatusOr<Contents> Read(const std::string& path);
  static bool Exists(const std::string& path);

  HuntFolder(const HuntFolder&) = delete;
  ~HuntFolder();

  std::string PathOf(const Finding& finding) const;
  absl::Status Save(Finding& finding) const;
  // Only its finding.json, for new counts.
  absl::Status SaveRecord(Finding& finding) const;
  absl::Status SaveStatistics(const Results& results) const;
  absl::Status SavePage(const Results& results) const;
  // The suspects that a later run should triage.
  absl::Status SavePending(const std::vector<Suspect>& suspects) const;
  // The findings, the page and the statistics.
  absl::Status SaveAll(Results& results) const;

 private:
  HuntFolder(std::string path, int lock)
      : path_(std::move(path)), lock_(lock) {}

  std::string path_;
  int lock_;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_FOLDER_H_
