#include <string>
#include <utility>
#include <vector>

#include "gtest/gtest.h"
#include "source/campaign/given_seeds.h"
#include "source/campaign/growth.h"
#include "source/campaign/worker.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

TEST(GrowthTest, MutantsOfEveryBuiltInSeedHaveDefinedBehavior) {
  const auto linked = MakeCompiler("", TestContext()).value();
  const auto seeds = LoadSeeds({}, *linked).value().seeds;
  int mutants = 0;
  Random random(0);
  for (const auto& seed : seeds) {
    seed->ChooseClosingSteps(0);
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
