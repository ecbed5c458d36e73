#include "source/engine/shrinker.h"

#include <functional>
#include <string>
#include <utility>

#include "gtest/gtest.h"
#include "source/engine/dependencies.h"
#include "source/engine/fuzzer.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

class TextTest : public InterestingnessTest {
 public:
  explicit TextTest(std::function<bool(llvm::StringRef)> holds, int width = 1)
      : holds_(std::move(holds)), width_(width) {}

  int width() const override { return width_; }
  absl::StatusOr<std::vector<bool>> Test(
      llvm::ArrayRef<mlir::ModuleOp> candidates) override {
    std::vector<bool> answers;
    for (auto module : candidates)
      answers.push_back(holds_(PrintModule(module)));
    return answers;
  }

 private:
  std::function<bool(llvm::StringRef)> holds_;
  int width_;
};

bool HasBothOps(llvm::StringRef text) {
  return text.contains("addui_extended") && text.contains("scf.if");
}

class ShrinkerTest : public testing::Test {
 protected:
  std::vector<Step> StepsFor(uint64_t seed) {
    return Fuzz(original,
                {.seed = seed,
                 .transformations = 400,
                 .passes = {"add-synonyms", "wrap-ops-in-ifs", "split-blocks",
                            "hide-constants", "replace-with-extended-forms"}})
        .steps;
  }

  OwnedModule module = Parsed(R"(
    func.func @f(%x: i32) -> i32 {
      %a = arith.addi %x, %x : i32
      %b = arith.muli %a, %x : i32
      return %b : i32
    })");
  Original original{*module};
};

TEST_F(ShrinkerTest, ReachesAOneMinimalLogInFewTests) {
  for (int seed = 0; seed < 6; ++seed) {
    TextTest test(HasBothOps, /*width=*/1 + seed % 3);
    const auto shrunk = Shrink(original, StepsFor(seed), test);
    ASSERT_TRUE(shrunk.ok()) << shrunk.status();
    const std::vector<Step>& left = shrunk->best.steps;
    EXPECT_EQ(shrunk->end, Shrunk::End::kMinimal);
    EXPECT_LE(left.size(), 8);
    EXPECT_LE(shrunk->tests, 50);
    EXPECT_TRUE(HasBothOps(PrintModule(*shrunk->best.module)));
    for (size_t i = 0; i < left.size(); ++i) {
      EXPECT_FALSE(
          HasBothOps(PrintModule(*Replay(original, Without(left, i)).module)));
    }
  }
}

TEST_F(ShrinkerTest, BypassesAStepThatOnlyGaveAnAnchor) {
  const std::vector<Step> constants =
      Fuzz(original, {.transformations = 60, .passes = {"add-constants"}})
          .steps;
  const Replayed whole = Replay(original, constants);
  int anchored_on_others = 0;
  for (const Step& step : constants) {
    const SerialSet needed = WithDependencies(original, whole, {step.serial});
    anchored_on_others += needed.size() > 1;
    EXPECT_EQ(
        KeepOnlyWhatIsNeeded(original, Select(constants, needed), {step.serial})
            .steps.size(),
        1);
  }
  EXPECT_GT(anchored_on_others, 30);
}

TEST_F(ShrinkerTest, MovesAStepOffTheOpThatAnotherStepMade) {
  const std::vector<Step> steps =
      Fuzz(original, {.transformations = 60, .passes = {"add-synonyms"}}).steps;
  int moved = 0;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    const Fuzzed fuzzed =
        Fuzz(original, {.seed = seed,
                        .transformations = 1,
                        .passes = {"replace-with-extended-forms"},
                        .first_steps = steps});
    TextTest test(
        [](llvm::StringRef text) { return text.contains("_extended"); });
    const size_t staying =
        Shrink(original, fuzzed.steps, test, {.transplant = false})
            ->best.steps.size();
    const size_t moving =
        Shrink(original, fuzzed.steps, test)->best.steps.size();
    EXPECT_LE(moving, staying);
    moved += moving < staying;
  }
  EXPECT_GT(moved, 0);
}

TEST_F(ShrinkerTest, KeepsItsBestWhenTheTestsRunOut) {
  TextTest test(HasBothOps);
  const auto shrunk = Shrink(original, StepsFor(0), test, {.most_tests = 6});
  EXPECT_EQ(shrunk->end, Shrunk::End::kStopped);
  EXPECT_EQ(shrunk->tests, 6);
  EXPECT_LT(shrunk->best.steps.size(), 400);
  EXPECT_TRUE(HasBothOps(PrintModule(*shrunk->best.module)));
}

TEST_F(ShrinkerTest, NoticesATestThatChangesItsMindAboutTheResult) {
  llvm::StringMap<int> asked;
  TextTest test([&](llvm::StringRef text) {
    return HasBothOps(text) && (++asked[text] == 1 || asked.size() == 1);
  });
  EXPECT_EQ(Shrink(original, StepsFor(0), test)->end, Shrunk::End::kFlaky);
}

}  // namespace
}  // namespace morph
