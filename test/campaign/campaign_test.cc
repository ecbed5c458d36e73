#include "source/campaign/campaign.h"

#include <string>
#include <utility>
#include <vector>

#include "gtest/gtest.h"
#include "source/campaign/campaign.h"
#include "source/campaign/growth.h"
#include "source/campaign/pipeline_menu.h"
#include "source/campaign/worker.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

TEST(MenuTest, EveryPassAndOptionExists) {
  const auto linked = MakeCompiler("", TestContext()).value();
  const auto campaign = Campaign::Create({}, *linked).value();
  Random random(0);
  for (const MenuEntry& entry : PipelineMenu()) {
    for (int draw = 0; draw < 12; ++draw) {
      const auto checker = campaign->CheckerFor(entry.Draw(random));
      ASSERT_TRUE(checker.ok()) << checker.status();
    }
  }
}

TEST(SchedulerTest, PrefersWhatThePipelineChanges) {
  Scheduler scheduler;
  for (int i = 0; i < 100; ++i) {
    const bool changed = i % 2;
    scheduler.Note({.seed = changed,
                    .aim = "p",
                    .verdict = {.changed = changed},
                    .passes = {changed ? "useful" : "idle"}});
  }
  Random random(0);
  int useful = 0;
  for (int i = 0; i < 100; ++i) {
    useful += scheduler.ChooseSeed("p", 2, random, [](size_t) { return 1.0; });
  }
  EXPECT_GT(useful, 90);
  const auto chances = scheduler.EnablingChances("p");
  EXPECT_GT(chances.at("useful"), 2 * chances.at("idle"));
}

TEST(GrowthTest, MutantsOfEveryBuiltInSeedHaveDefinedBehavior) {
  const SeedPool seeds = LoadSeeds({}, TestContext()).value();
  int mutants = 0;
  Random random(0);
  for (const auto& seed : seeds) {
    ASSERT_EQ(seed->reference().JudgeItself().kind, Verdict::Kind::kOk)
        << seed->name();
    for (int round = 0; round < 4; ++round) {
      const Grown grown =
          Grow(*seed, {.seed = random.Bits(), .transformations = 12});
      if (!grown.mutant) continue;
      ++mutants;
      EXPECT_EQ(grown.mutant->JudgeItself().kind, Verdict::Kind::kOk);
    }
  }
  EXPECT_GT(mutants, seeds.size());
}

TEST(ChannelTest, NoEventIsLostHoweverMuchIsSent) {
  constexpr int kEvents = 100;
  const std::string large(1 << 20, 'x');
  const auto worker = Worker::Start([&](Channel& channel) {
                        for (int i = 0; i < kEvents; ++i) {
                          channel.Send(DriverChoice{i, large});
                        }
                      }).value();
  int received = 0;
  for (bool ended = false; !ended;) {
    ended = worker->Poll({}).has_value();
    ASSERT_TRUE(worker->channel()
                    .Receive([&](const Event& event) {
                      EXPECT_EQ(std::get<DriverChoice>(event).seed, received++);
                      return absl::OkStatus();
                    })
                    .ok());
  }
  EXPECT_EQ(received, kEvents);
}

}  // namespace
}  // namespace morph
