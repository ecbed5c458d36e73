#ifndef SOURCE_TRIAGE_REDUCTION_HISTORY_H_
#define SOURCE_TRIAGE_REDUCTION_HISTORY_H_

#include <utility>
#include <vector>

#include "source/oracle/native_evidence.h"
#include "source/triage/reduce_bug.h"

namespace morph {

struct Reproducer {
  OwnedModule module;
  Pipeline pipeline;
};

// The ever smaller forms of one bug that reduction goes through.
class ReductionHistory {
 public:
  ReductionHistory(mlir::ModuleOp module, const Checker& checker,
                   const Verdict& verdict, absl::Time deadline);

  const Reproducer& smallest() const { return history_.back(); }
  bool finished() const { return finished_; }

  // If none does, the smallest, with what machine code says of it.
  std::pair<const Reproducer*, NativeEvidence> SmallestThatShowsNatively(
      const Checker& checker, absl::Time deadline) const;

 private:
  std::vector<Reproducer> history_;
  bool finished_ = false;
};

}  // namespace morph

#endif  // SOURCE_TRIAGE_REDUCTION_HISTORY_H_
