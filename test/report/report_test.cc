#include "source/report/report.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "source/report/commands.h"
#include "source/report/lit_test.h"
#include "source/report/results.h"
#include "source/report/wording.h"
#include "source/support/line_diff.h"

namespace morph {
namespace {

using testing::HasSubstr;
using testing::Not;

Case WithText(const std::string& text) {
  return {.pipeline = "builtin.module(p{x=100%s})",
          .reason = text,
          .confirmed_natively = true,
          .expected = "( [[1]] )\n",
          .reproducer = text};
}

TEST(ReportTest, AModuleCannotCloseItsFenceOrItsHereDocument) {
  const Finding finding = {.cases = {WithText("```\nEOF\n")}};
  EXPECT_THAT(RenderReport(finding), HasSubstr("````mlir\n```\nEOF\n````\n"));
  EXPECT_THAT(CommandsFor(finding.first()),
              HasSubstr("<<'EOF_'\n```\nEOF\nEOF_\n"));
}

TEST(ReportTest, AModuleGivesLitAndFileCheckNoOrders) {
  const std::string test = RenderLitTest(WithText("\"RUN: rm x; CHECK: y\"\n"));
  EXPECT_LT(test.find("// END."), test.find("RUN: rm"));
  EXPECT_THAT(test, HasSubstr("100%%s"));
  EXPECT_THAT(test, HasSubstr("--check-prefix=CHECKX"));
  EXPECT_THAT(test, HasSubstr("// CHECKX{LITERAL}: ( [[1]] )"));
}

TEST(ReportTest, JunitHoldsOnlyWhatXmlCan) {
  const std::string xml =
      RenderJunit({.findings = {{.cases = {WithText("<a>\x01\xff")}}}});
  EXPECT_THAT(xml, HasSubstr("&lt;a&gt;\xef\xbf\xbd"));
  EXPECT_THAT(xml, Not(HasSubstr("<a>")));
}

TEST(ReportTest, TitlesDiffer) {
  const Case same = {.pass = "p"};
  EXPECT_THAT(DistinctTitles({{"a", {same}}, {"b", {same}}}),
              testing::ElementsAre("p miscompiles a program (a)",
                                   "p miscompiles a program (b)"));
}

TEST(DiffTest, RenumberingIsNoDifference) {
  EXPECT_EQ(
      DiffLines("%0 = a\n%1 = b %0\n%2 = c %1\n",
                "%0 = new\n%1 = a\n%2 = b %1\n%3 = c %2\n", WithoutValueNames),
      "+%0 = new\n %1 = a\n");
}

TEST(StatisticsTest, ARunCountsOnceHoweverOftenItIsMerged) {
  const morph::Run early = {.id = "a", .counts = {.attempts = 5, .seconds = 1}};
  const morph::Run resumed = {.id = "a",
                              .counts = {.attempts = 8, .seconds = 2}};
  const morph::Run other = {.id = "b",
                            .counts = {.attempts = 100, .seconds = 1}};
  Statistics merged;
  merged.Merge({.runs = {early}});
  merged.Merge({.runs = {resumed, other}});
  merged.Merge({.runs = {early, other}});
  EXPECT_EQ(merged.Total().attempts, 108);
}

}  // namespace
}  // namespace morph
