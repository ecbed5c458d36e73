#include "source/campaign/own_fault.h"

#include <algorithm>

#include "absl/time/clock.h"
#include "source/engine/message_fields.h"
#include "source/engine/replayer.h"

namespace morph {

void DescribeOwnFault(Seed& seed, const Suspect& suspect, absl::Time deadline,
                      std::vector<Step>& steps, Finding& finding) {
  finding.kind = kOwnFault;
  finding.pipeline = suspect.pipeline;
  finding.reason = suspect.verdict.reason;
  finding.signature = suspect.verdict.signature;
  finding.stack = suspect.verdict.stack;
  const auto after = [&](size_t count) {
    return Replay(seed.original(), llvm::ArrayRef(steps).take_front(count))
        .module;
  };
  if (suspect.verdict.kind == Verdict::Kind::kWrongCode) {
    size_t right = std::min<size_t>(suspect.first_preserving, steps.size());
    size_t wrong = steps.size();
    const Reference base(*after(right), SeedLimits());
    while (wrong - right > 1 && absl::Now() < deadline) {
      const size_t middle = (right + wrong) / 2;
      (base.Judge(*after(middle)).is_bug() ? wrong : right) = middle;
    }
    steps.resize(wrong);
    if (!steps.empty()) finding.reason += ", after " + Describe(steps.back());
  }
  const OwnedModule variant = after(steps.size());
  finding.reproducer = PrintModule(*variant);
  NoteOps(*variant, finding);
}

}  // namespace morph
