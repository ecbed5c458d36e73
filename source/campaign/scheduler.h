#ifndef SOURCE_CAMPAIGN_SCHEDULER_H_
#define SOURCE_CAMPAIGN_SCHEDULER_H_

#include <cstdint>
#include <map>
#include <string>

#include "llvm/ADT/STLFunctionalExtras.h"
#include "source/campaign/events.h"
#include "source/engine/random.h"

namespace morph {

// Learns, for each pipeline, which seeds and fuzzer passes give variants that
// it changes and that can be judged.
class Scheduler {
 public:
  void Note(const AttemptRecord& record);

  // `prior` scales a seed's weight, from 0 to 1.
  size_t ChooseSeed(const std::string& aim, size_t seeds, Random& random,
                    llvm::function_ref<double(size_t)> prior) const;

  // For FuzzerOptions::enabling_chances.
  std::map<std::string, int> EnablingChances(const std::string& aim) const;

 private:
  struct Record {
    void Note(const AttemptRecord& attempt);
    // The share of useful attempts, which starts at `guess`.
    double Usefulness(double guess, double weight_of_guess) const;

    int64_t attempts = 0;
    int64_t useful = 0;
    int64_t bugs = 0;
  };

  struct Experience {
    Record overall;
    std::map<int64_t, Record> by_seed;
    std::map<std::string, Record> by_pass;
  };

  std::map<std::string, Experience> by_aim_;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_SCHEDULER_H_
