#include <set>
#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "source/engine/fuzzer.h"
#include "source/engine/message_fields.h"
#include "source/engine/replayer.h"
#include "source/oracle/observed_facts.h"
#include "source/oracle/refinement.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

// Empty if the variant behaves as the reference.
std::string Complaint(const Behavior& reference, mlir::ModuleOp variant) {
  interpreter::Options options;
  options.limits = RaiseLimits(options.limits);
  return CheckRefinement(reference, RecordBehavior(variant, options).value())
      .reason;
}

std::string FirstStepAtFault(const Behavior& reference, Original& original,
                             llvm::ArrayRef<Step> steps) {
  for (size_t length = 1; length <= steps.size(); ++length) {
    if (!Complaint(reference,
                   *Replay(original, steps.take_front(length)).module)
             .empty()) {
      return "step " + std::to_string(length) + ": " +
             Describe(steps[length - 1]);
    }
  }
  return "";
}

TEST(PreservationTest, EveryPreservingKindKeepsBehavior) {
  std::set<std::string> unseen;
  for (const auto& [name, kind] : KindsByPass()) {
    if (kind->mode == Mode::kPreserve) unseen.insert(kind->name);
  }
  unseen.insert("record_observed_facts");
  // The interpreter has no dialect with signed types.
  unseen.erase("replace_use_with_sign_twin");

  const auto modules = TestModules({"test/modules", "source/campaign/seeds"});
  Random random(0);
  // A rare kind may take a few more turns through the modules.
  constexpr size_t kMostTurns = 8;
  for (size_t i = 0; i < modules.size() * (unseen.empty() ? 1 : kMostTurns);
       ++i) {
    const NamedModule& named = modules[i % modules.size()];
    const auto reference = RecordBehavior(*named.module);
    if (!reference.ok() || WhyNoReference(*reference)) continue;
    Original original(*named.module);
    for (int round = 0; round < SeedCount(4); ++round) {
      FuzzerOptions options = {
          .seed = random.Below(1'000'000),
          .transformations = 200,
          .donors = {*modules[random.Below(modules.size())].module}};
      SCOPED_TRACE(named.name + " --seed=" + std::to_string(options.seed));
      if (round % 2)
        AppendObservedFacts(original, {}, options.first_steps).IgnoreError();
      Fuzzed fuzzed = Fuzz(original, options);
      EXPECT_EQ(Complaint(*reference, *fuzzed.module), "")
          << FirstStepAtFault(*reference, original, fuzzed.steps);
      for (const Step& step : fuzzed.steps)
        unseen.erase(KindOf(*step.message).name);

      llvm::erase_if(fuzzed.steps,
                     [&](const Step&) { return random.Percent(15); });
      EXPECT_EQ(Complaint(*reference, *Replay(original, fuzzed.steps).module),
                "")
          << "in a subsequence, "
          << FirstStepAtFault(*reference, original, fuzzed.steps);
    }
  }
  EXPECT_EQ(unseen, std::set<std::string>());
}

}  // namespace
}  // namespace morph
