#ifndef SOURCE_CAMPAIGN_REPRODUCER_H_
#define SOURCE_CAMPAIGN_REPRODUCER_H_

#include <utility>
#include <vector>

#include "source/oracle/reduce_bug.h"

namespace morph {

struct Reproducer {
  OwnedModule module;
  Pipeline pipeline;
};

// The ever smaller forms of one bug that reduction goes through.
class Reproducers {
 public:
  // A pipeline that the user gave must still show the bug on the reproducer.
  Reproducers(Target& target, bool pipeline_was_given)
      : target_(target), pipeline_was_given_(pipeline_was_given) {}

  // `quick` is the same compiler with a shorter timeout.
  void Reduce(mlir::ModuleOp module, Target& quick, const Verdict& verdict,
              const SameVerdictTest::Options& limits);

  const Reproducer& smallest() const { return history_.back(); }

  // If none does, the smallest, with what machine code says of it.
  std::pair<const Reproducer*, NativeEvidence> SmallestThatShowsNatively(
      absl::Time deadline);

 private:
  NativeEvidence RunNatively(const Reproducer& candidate);

  Target& target_;
  bool pipeline_was_given_;
  std::vector<Reproducer> history_;
};

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_REPRODUCER_H_
