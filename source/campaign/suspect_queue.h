#ifndef SOURCE_CAMPAIGN_SUSPECT_QUEUE_H_
#define SOURCE_CAMPAIGN_SUSPECT_QUEUE_H_

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "source/triage/suspect.h"

namespace morph {

// Orders suspects so that the budget goes to those least like the ones that
// have been triaged.
class SuspectQueue {
 public:
  // False if one had to be dropped to make room.
  bool Add(Suspect suspect);

  // Whether the next suspect is of a kind and a pass that none before had.
  bool NextIsNovel() const;
  Suspect Pop();
  // How many with its kind, pass and signature have been popped.
  int TimesTriaged(const Suspect& suspect) const;

  bool empty() const { return waiting_.empty(); }
  const std::vector<Suspect>& waiting() const { return waiting_; }
  std::vector<Suspect> Novel() const;

 private:
  int Triaged(const std::string& key) const;
  int Staleness(const Suspect& suspect) const;
  std::vector<Suspect>::const_iterator Next() const;

  std::vector<Suspect> waiting_;
  std::map<std::string, int> triaged_;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_SUSPECT_QUEUE_H_
