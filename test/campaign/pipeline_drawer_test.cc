#include "source/campaign/pipeline_drawer.h"

#include <set>
#include <string>

#include "gtest/gtest.h"
#include "source/campaign/aims.h"
#include "source/compiler/unusual_passes.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

const PassDescription& Described(Compiler& compiler, llvm::StringRef name) {
  return *llvm::find_if(compiler.Passes(), [&](const PassDescription& pass) {
    return pass.name == name;
  });
}

TEST(PassListTest, HasTheValuesAndDefaultsOfOptions) {
  const auto linked = MakeCompiler("", TestContext()).value();
  const auto& options = Described(*linked, "canonicalize").options;
  const auto option = llvm::find_if(options, [](const PassOption& one) {
    return one.name == "region-simplify";
  });
  ASSERT_NE(option, options.end());
  EXPECT_EQ(option->values,
            (std::vector<std::string>{"disabled", "normal", "aggressive"}));
  EXPECT_TRUE(llvm::any_of(options, [](const PassOption& one) {
    return one.name == "max-iterations" && one.default_value == "10";
  }));
}

TEST(PipelineDrawerTest, NestsAPassWhereItRunsAndVariesItsOptions) {
  const auto linked = MakeCompiler("", TestContext()).value();
  const OwnedModule module =
      ParseModule("func.func @f() { return }", "f", TestContext()).value();
  PipelineDrawer drawer(*linked);
  Random random(0);
  std::set<std::string> drawn;
  for (int i = 0; i < 50; ++i) {
    const Pipeline::Pass pass =
        drawer.Draw(Described(*linked, "affine-loop-tile"), *module, random)
            .value_or(Pipeline::Pass());
    EXPECT_EQ(pass.anchors, std::vector<std::string>{"func.func"});
    drawn.insert(Pipeline{{pass}}.ToString());
  }
  EXPECT_GT(drawn.size(), 10);
  EXPECT_FALSE(
      drawer.Draw(Described(*linked, "spirv-update-vce"), *module, random));
}

TEST(PipelineDrawerTest, NothingThatTouchesFilesIsDrawn) {
  const auto linked = MakeCompiler("", TestContext()).value();
  const OwnedModule module =
      ParseModule("func.func @f() { return }", "f", TestContext()).value();
  PipelineDrawer drawer(*linked);
  Random random(0);
  const std::vector<Aim> aims = ListAims({}, *linked);
  EXPECT_GT(aims.size(), 250);
  for (const Aim& aim : aims) {
    EXPECT_NE(aim.name, "snapshot-op-locations");
    for (int i = 0; aim.pass && i < 10; ++i) {
      EXPECT_FALSE(TouchesFiles(
          drawer.Draw(*aim.pass, *module, random).value_or(Pipeline::Pass())));
    }
  }
}

}  // namespace
}  // namespace morph
