#ifndef SOURCE_CAMPAIGN_LEDGER_H_
#define SOURCE_CAMPAIGN_LEDGER_H_

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "source/campaign/folder.h"
#include "source/campaign/ground.h"
#include "source/campaign/status.h"
#include "source/campaign/suspect_queue.h"

namespace morph {

// Books what workers report, in memory and in the folder.
class Ledger {
 public:
  Ledger(HuntingGround& ground, HuntFolder& folder, HuntFolder::Contents stored,
         StatusDisplay& display);

  // One post of a searching or a triaging worker.
  absl::Status Receive(llvm::StringRef topic, const llvm::json::Value& body);
  // A searching worker died in this task, which costs that one attempt.
  void NoteDeath(const llvm::json::Value& task, const Verdict& verdict);

  // Counts the suspect as a repeat, if its verdict alone shows that it is one.
  bool CountIfKnown(const Suspect& suspect);

  // `in_triage` are kept for a later run, with the novel ones that wait.
  absl::Status Save(std::vector<Suspect> in_triage);

  Statistics& statistics() { return statistics_; }
  SuspectQueue& suspects() { return suspects_; }

 private:
  void NoteAttempt(const AttemptRecord& record);
  void NoteSuspect(Suspect suspect);
  absl::Status NoteFinding(Finding found);
  void NoteRepeat(const llvm::json::Value& body);

  HuntingGround& ground_;
  HuntFolder& folder_;
  StatusDisplay& display_;
  Statistics statistics_;
  SuspectQueue suspects_;
  // The findings whose count of repeats is newer than the folder's.
  std::set<std::string> recounted_;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_LEDGER_H_
