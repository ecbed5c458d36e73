#ifndef SOURCE_CAMPAIGN_FOLDER_H_
#define SOURCE_CAMPAIGN_FOLDER_H_

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "source/campaign/events.h"
#include "source/campaign/finding.h"
#include "source/campaign/statistics.h"

namespace morph {

// Owns the layout of a hunt's folder. Whenever the process dies, each finding
// in it is whole.
class HuntFolder {
 public:
  struct Contents {
    Statistics statistics;
    std::vector<Finding> findings;
    std::vector<Suspect> pending;
  };

  // Creates it if need be, and holds its lock until destroyed.
  static absl::StatusOr<std::unique_ptr<HuntFolder>> OpenForWriting(
      const std::string& path);
  // Empty contents for a folder that no hunt has written to.
  static absl::StatusOr<Contents> Read(const std::string& path);
  static bool Exists(const std::string& path);

  HuntFolder(const HuntFolder&) = delete;
  ~HuntFolder();

  std::string PathOf(const Finding& finding) const;
  absl::Status Save(const Finding& finding) const;
  // Files that the user added stay.
  void Remove(const Finding& finding) const;
  // Only its finding.json, for a new count of repeats.
  absl::Status SaveRecord(const Finding& finding) const;
  absl::Status Save(const Statistics& statistics) const;
  absl::Status SavePage(const Statistics& statistics,
                        const std::vector<Finding>& findings) const;
  // The suspects that a later run should triage.
  absl::Status SavePending(const std::vector<Suspect>& suspects) const;

 private:
  HuntFolder(std::string path, int lock)
      : path_(std::move(path)), lock_(lock) {}

  std::string path_;
  int lock_;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_FOLDER_H_
