#include "source/interpreter/machine/race_detector.h"

#include <cstdint>

namespace morph::interpreter {

bool RaceDetector::Races(Provenance object, uint64_t address, Access access) {
  if (object >= first_private_) return false;
  History& history = seen_[address];
  if (history.last_iteration != iteration_) {
    history.earlier |= history.latest;
    history.latest = 0;
    history.last_iteration = iteration_;
  }
  const uint8_t bit = 1U << static_cast<unsigned>(access);
  history.latest |= bit;
  // Reads go together, and so do atomic updates.
  const uint8_t harmless = access == Access::kWrite ? 0 : bit;
  return (history.earlier & ~harmless) != 0;
}

}  // namespace morph::interpreter
