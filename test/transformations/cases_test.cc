#include <string>

#include "gtest/gtest.h"
#include "llvm/Support/Path.h"
#include "source/support/files.h"
#include "test/transformations/case_file.h"
#include "test/transformations/catalogue.h"

namespace morph {
namespace {

using CasesTest = testing::TestWithParam<std::string>;

TEST_P(CasesTest, HaveTheExpectedEffect) {
  const auto cases = LoadCases(GetParam());
  ASSERT_TRUE(cases.ok()) << cases.status();
  for (const Case& test : *cases) {
    const auto result = RunCase(test);
    ASSERT_TRUE(result.ok()) << test.title << ": " << result.status();
    EXPECT_EQ(result->diff, test.expected) << test.title;
  }
}

INSTANTIATE_TEST_SUITE_P(Files, CasesTest,
                         testing::ValuesIn(CaseFilesUnder(kCasesFolder)),
                         [](const auto& info) {
                           return llvm::sys::path::stem(info.param).str();
                         });

TEST(CatalogueTest, CoversEveryKindAndIsCurrent) {
  const auto page = RenderCatalogue();
  ASSERT_TRUE(page.ok()) << page.status();
  EXPECT_TRUE(page == ReadFile(kCataloguePath))
      << "run: tools/bazel run //test/transformations:update";
}

}  // namespace
}  // namespace morph
