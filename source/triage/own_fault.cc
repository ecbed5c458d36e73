#include "source/triage/own_fault.h"

#include <algorithm>

#include "absl/time/clock.h"
#include "source/engine/message_fields.h"
#include "source/engine/replayer.h"
#include "source/reduce/reducer.h"
#include "source/support/bisect.h"
#include "source/support/version.h"
#include "source/triage/describe.h"

namespace morph {

Case DescribeOwnFault(Original& seed, const Suspect& suspect,
                      absl::Time deadline, std::vector<Step>& steps) {
  Case fault = {.kind = BugKind::kOwnFault,
                .pipeline = suspect.pipeline,
                .tool = suspect.tool,
                .tool_version = kToolVersion,
                .mlir_version = kMlirVersion,
                .reason = suspect.verdict.reason,
                .signature = suspect.verdict.signature,
                .stack = suspect.verdict.stack};
  const auto after = [&](size_t count) {
    return Replay(seed, llvm::ArrayRef(steps).take_front(count)).module;
  };
  if (suspect.verdict.kind == Verdict::Kind::kWrongCode) {
    const size_t right =
        std::min<size_t>(suspect.first_preserving, steps.size());
    const Reference base(*after(right), HuntLimits());
    steps.resize(FirstThatHolds(right, steps.size(), [&](size_t count) {
      return absl::Now() < deadline && base.Judge(*after(count)).is_bug();
    }));
    if (!steps.empty()) fault.reason += ", after " + Describe(steps.back());
  }
  const OwnedModule variant = after(steps.size());
  fault.reproducer = PrintModule(*variant);
  fault.op_count = CountOps(*variant);
  return fault;
}

}  // namespace morph
