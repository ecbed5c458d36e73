#include "source/engine/dependencies.h"

#include <algorithm>
#include <utility>

#include "source/engine/message_fields.h"
#include "source/support/bisect.h"

namespace morph {
namespace {

bool AllApplied(const Replayed& replayed, const SerialSet& wanted) {
  return llvm::count_if(replayed.steps, [&](const Step& step) {
           return wanted.contains(step.serial);
         }) == wanted.size();
}

void AddWhatWasRead(const Replayed& whole, SerialSet& serials) {
  SerialSet present;
  for (const Step& step : whole.steps) present.insert(step.serial);
  for (size_t i = whole.steps.size(); i-- > 0;) {
    if (!serials.contains(whole.steps[i].serial)) continue;
    for (const Serial read : whole.traces[i].reads) {
      if (present.contains(read)) serials.insert(read);
    }
  }
}

}  // namespace

std::vector<Step> Select(llvm::ArrayRef<Step> steps, const SerialSet& serials) {
  std::vector<Step> selected;
  for (const Step& step : steps) {
    if (serials.contains(step.serial)) selected.push_back(step);
  }
  return selected;
}

SerialSet WithDependencies(Original& original, const Replayed& whole,
                           SerialSet wanted) {
  // A step can also need one whose ids it never read, such as the move that
  // made a value available. Bisecting on replays finds those.
  while (true) {
    AddWhatWasRead(whole, wanted);
    const auto applies_with_prefix = [&](size_t length) {
      SerialSet serials = wanted;
      for (size_t i = 0; i < length; ++i) serials.insert(whole.steps[i].serial);
      return AllApplied(Replay(original, Select(whole.steps, serials)), wanted);
    };
    if (applies_with_prefix(0)) return wanted;
    const size_t length =
        FirstThatHolds(0, whole.steps.size(), applies_with_prefix);
    if (!wanted.insert(whole.steps[length - 1].serial).second) return wanted;
  }
}

std::vector<Step> Without(llvm::ArrayRef<Step> steps, size_t index) {
  std::vector<Step> rest = steps.vec();
  rest.erase(rest.begin() + index);
  return rest;
}

std::optional<std::vector<Step>> Bypassing(const Replayed& whole,
                                           size_t index) {
  const auto& stand_ins = whole.traces[index].stand_ins;
  bool rewrote = false;
  std::vector<Step> rest = Without(whole.steps, index);
  for (Step& step : llvm::drop_begin(rest, index)) {
    step = RewriteIds(step, [&](Id id) {
      for (const auto& [fresh, older] : stand_ins) {
        if (fresh != id) continue;
        rewrote = true;
        return older;
      }
      return id;
    });
  }
  if (!rewrote) return std::nullopt;
  return rest;
}

Replayed KeepOnlyWhatIsNeeded(Original& original, llvm::ArrayRef<Step> steps,
                              const SerialSet& goals) {
  Replayed kept = Replay(original, steps);
  const auto adopt = [&](llvm::ArrayRef<Step> candidate) {
    Replayed replayed = Replay(original, candidate);
    if (!AllApplied(replayed, goals)) return false;
    kept = std::move(replayed);
    return true;
  };
  for (size_t i = kept.steps.size(); i-- > 0;) {
    if (goals.contains(kept.steps[i].serial) || adopt(Without(kept.steps, i))) {
      continue;
    }
    if (const auto bypassed = Bypassing(kept, i)) adopt(*bypassed);
  }
  return kept;
}

}  // namespace morph
