#ifndef SOURCE_CAMPAIGN_GROWTH_H_
#define SOURCE_CAMPAIGN_GROWTH_H_

#include <cstddef>
#include <optional>

#include "source/campaign/seed.h"
#include "source/engine/fuzzer.h"

namespace morph {

struct Grown {
  Fuzzed variant;
  // The steps from this index on should not change the behaviour.
  size_t first_preserving = 0;
  // How the program behaves before those, if mutations changed the seed.
  std::optional<Reference> mutant;
};

// Limits that a variant of a program with this behaviour should stay within.
interpreter::Limits LimitsForVariantOf(const Reference& program);
// For a variant of a program whose behaviour is not known.
interpreter::Limits LimitsWithoutBase();

// Mostly mutates the seed, dropping the steps that leave it without a defined
// behaviour, and then adds preserving steps up to `options.transformations`.
// The mode and the first steps in `options` are ignored.
Grown Grow(Seed& seed, FuzzerOptions options, bool may_mutate = true);

// The variant with one more step, which gives it a schedule.
std::optional<Fuzzed> WithDrawnSchedule(Seed& seed, const Fuzzed& variant,
                                        Random& random);

// Mutates the seed with no regard for its behaviour.
Grown GrowFreely(Seed& seed, FuzzerOptions options);

}  // namespace morph

#endif  // SOURCE_CAMPAIGN_GROWTH_H_
