#ifndef SOURCE_INTERPRETER_MACHINE_RACE_DETECTOR_H_
#define SOURCE_INTERPRETER_MACHINE_RACE_DETECTOR_H_

#include <cstdint>

#include "llvm/ADT/DenseMap.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter {

enum class Access : uint8_t { kRead, kWrite, kAtomicUpdate };

// Finds conflicting accesses by different iterations of one parallel loop.
// Accesses conflict if they start at the same address.
class RaceDetector {
 public:
  // Objects from `first_private` on were made by an iteration, for itself.
  RaceDetector(Provenance first_private, bool race_is_undefined)
      : first_private_(first_private), race_is_undefined_(race_is_undefined) {}

  void NextIteration() { ++iteration_; }
  void ResumeIteration(uint64_t iteration) { iteration_ = iteration; }
  bool race_is_undefined() const { return race_is_undefined_; }
  uint64_t bytes_used() const { return seen_.getMemorySize(); }

  // Records an access, and returns whether it races with an earlier one.
  bool Races(Provenance object, uint64_t address, Access access);

 private:
  struct History {
    // Sets of `Access`: by earlier iterations, and by `last_iteration`.
    uint64_t last_iteration = 0;
    uint8_t earlier = 0;
    uint8_t latest = 0;
  };

  Provenance first_private_;
  bool race_is_undefined_;
  uint64_t iteration_ = 0;
  llvm::DenseMap<uint64_t, History> seen_;
};

}  // namespace morph::interpreter

#endif  // SOURCE_INTERPRETER_MACHINE_RACE_DETECTOR_H_
