#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "protos/log.pb.h"
#include "source/engine/fuzzer.h"
#include "source/engine/log.h"
#include "source/engine/message_fields.h"
#include "source/engine/replayer.h"
#include "test/fuzzing/damage.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

namespace pb = google::protobuf;

struct Sample {
  Original& original;
  const FuzzerOptions& options;
  const Fuzzed& fuzzed;
  Random& random;
};

void ForEachSample(llvm::function_ref<void(const Sample&)> check) {
  const std::vector<NamedModule> modules = TestModules();
  for (const NamedModule& named : modules) {
    Original original(*named.module);
    for (int seed = 0; seed < SeedCount(6); ++seed) {
      for (const Mode mode : {Mode::kPreserve, Mode::kMutate}) {
        SCOPED_TRACE(named.name + " --seed=" + std::to_string(seed) +
                     " --mode=" + NameOf(mode));
        FuzzerOptions options = {.seed = static_cast<uint64_t>(seed),
                                 .mode = mode};
        if (seed % 2) options.donors = {*modules.front().module};
        Random random(seed);
        check({original, options, Fuzz(original, options), random});
      }
    }
  }
}

void ExpectValidWhenPrinted(mlir::ModuleOp module) {
  const auto again = ParseModule(PrintModule(module), "variant", TestContext());
  EXPECT_TRUE(again.ok()) << again.status();
}

TEST(PropertiesTest, TheSameSeedGivesTheSameLog) {
  ForEachSample([](const Sample& sample) {
    const Fuzzed again = Fuzz(sample.original, sample.options);
    EXPECT_EQ(SerializeLog({.steps = again.steps}, "log"),
              SerializeLog({.steps = sample.fuzzed.steps}, "log"));
  });
}

TEST(PropertiesTest, AStoredLogReplaysExactly) {
  ForEachSample([](const Sample& sample) {
    ExpectValidWhenPrinted(*sample.fuzzed.module);
    const char* name = sample.random.Pick({"log", "log.json", "log.txtpb"});
    const auto log =
        ParseLog(SerializeLog({MakeLogHeader(sample.original, sample.options),
                               sample.fuzzed.steps},
                              name),
                 name);
    ASSERT_TRUE(log.ok()) << log.status();
    const Replayed replayed = Replay(sample.original, log->steps);
    EXPECT_EQ(replayed.steps.size(), sample.fuzzed.steps.size());
    EXPECT_TRUE(PrintModule(*replayed.module) ==
                PrintModule(*sample.fuzzed.module));
  });
}

TEST(PropertiesTest, LongTurnsStopAtTheCountAndReplayExactly) {
  constexpr unsigned kCount = 3001;
  const std::vector<NamedModule> modules = TestModules();
  Original original(*modules.front().module);
  const Fuzzed fuzzed = Fuzz(original, {.seed = 1, .transformations = kCount});
  EXPECT_EQ(fuzzed.steps.size(), kCount);
  EXPECT_TRUE(PrintModule(*Replay(original, fuzzed.steps).module) ==
              PrintModule(*fuzzed.module));
}

TEST(PropertiesTest, ASubsequenceGivesAValidModule) {
  ForEachSample([](const Sample& sample) {
    std::vector<Step> steps = sample.fuzzed.steps;
    llvm::erase_if(steps,
                   [&](const Step&) { return sample.random.Percent(25); });
    ExpectValidWhenPrinted(*Replay(sample.original, steps).module);
  });
}

TEST(PropertiesTest, DamagedMessagesGiveAValidModule) {
  ForEachSample([](const Sample& sample) {
    Random& random = sample.random;
    std::vector<Id> ids = {kNoId, 1, ~Id{0}};
    std::vector<Step> steps;
    for (const Step& step : sample.fuzzed.steps) {
      // Each damaged copy comes first, so the intact step applies if it does
      // not.
      std::shared_ptr<pb::Message> damaged(step.message->New());
      damaged->CopyFrom(*step.message);
      Damage(*damaged, random);
      steps.push_back({step.serial, damaged});
      steps.push_back(RewriteIds(step, [&](Id id) {
        ids.push_back(id);
        return random.Percent(40) ? random.Pick(ids) : id;
      }));
      steps.push_back(step);
    }
    ExpectValidWhenPrinted(*Replay(sample.original, steps).module);
  });
}

TEST(PropertiesTest, ARolledBackStepLeavesNoTrace) {
  ForEachSample([](const Sample& sample) {
    Variant variant(sample.original, Checking::kTouched);
    for (const Step& step : sample.fuzzed.steps) {
      if (variant.Apply(step, nullptr, [](mlir::Operation*) {
            return false;
          }) != Outcome::kApplied) {
        ASSERT_EQ(variant.Apply(step), Outcome::kApplied) << Describe(step);
      }
    }
    EXPECT_TRUE(PrintModule(variant.module()) ==
                PrintModule(*sample.fuzzed.module));
  });
}

TEST(RegistryTest, AgreesWithTheSchema) {
  const pb::OneofDescriptor* kinds =
      protos::Transformation::descriptor()->oneof_decl(0);
  // The first field is for downstream kinds.
  EXPECT_EQ(kinds->field_count() - 1, TransformationKinds().size());
  for (int i = 1; i < kinds->field_count(); ++i) {
    const TransformationKind* kind = FindKind(kinds->field(i)->message_type());
    ASSERT_NE(kind, nullptr) << kinds->field(i)->name();
    EXPECT_EQ(kind->name, kinds->field(i)->name());
    for (const std::string& next : kind->pass.recommends) {
      EXPECT_TRUE(KindsByPass().contains(next)) << kind->name << ": " << next;
    }
  }
}

}  // namespace
}  // namespace morph
