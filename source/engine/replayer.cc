#include "source/engine/replayer.h"

#include <utility>

#include "source/ir/crash_recovery.h"

namespace morph {

Replayed Replay(Original& original, llvm::ArrayRef<Step> steps,
                Checking checking) {
  const CrashRecoveryScope recovery;
  Variant variant(original, checking);
  Replayed result;
  for (const Step& step : steps) {
    EditTrace trace;
    if (variant.Apply(step, &trace) == Outcome::kApplied) {
      result.steps.push_back(step);
      result.traces.push_back(std::move(trace));
    }
  }
  if (checking == Checking::kTouched && !original.Accepts(variant.module())) {
    return Replay(original, steps, Checking::kWhole);
  }
  result.module = std::move(variant).TakeModule();
  return result;
}

}  // namespace morph
