#include <string>
#include <utility>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "source/campaign/finding.h"
#include "source/campaign/ground.h"
#include "source/campaign/growth.h"
#include "source/campaign/json_fields.h"
#include "source/campaign/own_fault.h"
#include "source/campaign/page.h"
#include "source/campaign/pipeline_menu.h"
#include "source/campaign/report.h"
#include "source/campaign/same_bug.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

using testing::HasSubstr;
using testing::Not;

Finding WrongCode(std::vector<std::string> ops,
                  std::string pass = "canonicalize") {
  return {.kind = "wrong-code",
          .pass = std::move(pass),
          .op_count = 10,
          .ops = std::move(ops)};
}

TEST(FindingTest, WrongCodeIsGroupedByPassAndOps) {
  const Finding casts = WrongCode({"arith.index_cast"});
  EXPECT_TRUE(IsSameBug(casts, WrongCode({"arith.addi", "arith.index_cast"})));
  EXPECT_FALSE(IsSameBug(casts, WrongCode({"scf.if", "scf.while"})));
  EXPECT_FALSE(IsSameBug(casts, WrongCode({"arith.index_cast"}, "sccp")));
}

TEST(FindingTest, ARepeatThatShowsNativelyReplacesASmallerOneThatDoesNot) {
  std::vector<Finding> findings;
  Absorb(findings, WrongCode({"scf.for"}));
  const std::string name = findings[0].name;
  Finding native = WrongCode({"scf.for"});
  native.confirmed_natively = true;
  native.op_count = 20;
  Absorb(findings, native);
  Absorb(findings, WrongCode({"scf.for"}));
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].name, name);
  EXPECT_EQ(findings[0].op_count, 20);
  EXPECT_EQ(findings[0].repeats, 2);
}

TEST(FindingTest, WhatALoopHoldsOrWhatFeedsAnOpIsAccidental) {
  const Finding loop = WrongCode({"arith.minsi", "scf.for"});
  EXPECT_TRUE(IsSameBug(loop, WrongCode({"affine.for", "memref.store"})));
  EXPECT_FALSE(IsSameBug(loop, WrongCode({"arith.minsi", "scf.while"})));
  EXPECT_FALSE(IsSameBug(loop, WrongCode({"arith.addi"})));
  EXPECT_TRUE(IsSameBug(WrongCode({"arith.shli", "math.ctlz"}),
                        WrongCode({"arith.addi", "math.ctlz"})));
  EXPECT_TRUE(
      IsSameBug(WrongCode({"arith.divsi"}), WrongCode({"arith.remsi"})));
  EXPECT_FALSE(
      IsSameBug(WrongCode({"arith.divsi"}), WrongCode({"arith.shrsi"})));
}

TEST(FindingTest, OneKindOfUndefinedBehaviourIsOneBug) {
  const auto undefined = [](const char* op, const char* reason) {
    Finding finding = WrongCode({op});
    finding.symptom = "undefined-behaviour";
    finding.reason = reason;
    return finding;
  };
  const Finding first = undefined("scf.for", "division by zero");
  EXPECT_TRUE(IsSameBug(first, undefined("scf.while", "division by zero")));
  EXPECT_FALSE(IsSameBug(first, undefined("scf.while", "data race")));
}

TEST(FindingTest, ARepeatWithOtherOpsStaysInTheReport) {
  std::vector<Finding> findings;
  Absorb(findings, WrongCode({"memref.store", "scf.for"}));
  Finding other = WrongCode({"arith.divsi", "scf.for"});
  other.reproducer = "the division";
  Absorb(findings, other);
  other.switches = {"peel-front=true"};
  Absorb(findings, other);
  Absorb(findings, other);
  ASSERT_EQ(findings.size(), 1);
  Finding stored;
  ASSERT_TRUE(ReadFields(WriteFields(findings[0]), stored));
  EXPECT_EQ(stored.similar.size(), 2);
  EXPECT_THAT(RenderReport(stored), HasSubstr("the division"));
}

TEST(FindingTest, CrashesInOneNamelessFunctionAreOne) {
  const auto crash = [](const std::string& top, const std::string& callers) {
    return Finding{.kind = "crash", .signature = top + " < " + callers};
  };
  EXPECT_TRUE(
      IsSameBug(crash("a.so+0x10", "f < g"), crash("a.so+0x14", "f < g")));
  EXPECT_FALSE(
      IsSameBug(crash("a.so+0x10", "f < g"), crash("a.so+0x14", "f < h")));
  EXPECT_TRUE(IsSameBug(crash("a.so+0x10", "f"), crash("a.so+0x10", "h")));
  EXPECT_TRUE(IsSameBug(crash("a.so+0x10", "f < g"), crash("f", "g < h")));
  EXPECT_FALSE(IsSameBug(crash("d", "f < g"), crash("e", "f < g")));
  const std::string manager = "mlir::detail::OpToOpPassAdaptor::run < g";
  EXPECT_FALSE(
      IsSameBug(crash("a.so+0x10", manager), crash("a.so+0x9000", manager)));
}

TEST(FindingTest, ASmallerReproducerJoinsTwoFindings) {
  std::vector<Finding> findings;
  Absorb(findings, WrongCode({"arith.addi"}));
  Absorb(findings, WrongCode({"arith.muli"}));
  ASSERT_EQ(findings.size(), 2);
  Finding smaller = WrongCode({"arith.addi", "arith.muli"});
  smaller.op_count = 5;
  EXPECT_EQ(Absorb(findings, smaller).duplicates.size(), 1);
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].op_count, 5);
  EXPECT_EQ(findings[0].repeats, 2);
}

TEST(FindingTest, InvalidIrIsGroupedByTheComplaint) {
  const auto invalid = [](const char* signature) {
    return Finding{.kind = "invalid-ir", .signature = signature};
  };
  EXPECT_TRUE(IsSameBug(invalid("'scf.if' op has two blocks"),
                        invalid("'scf.for' op has two blocks")));
  EXPECT_FALSE(IsSameBug(invalid("'scf.if' op has two blocks"),
                         invalid("'scf.if' op has no block")));
  EXPECT_TRUE(
      IsSameBug(invalid("'index.cmp' op operand #_ must be index, but got _"),
                invalid("'arith.muli' op requires the same type for all")));
  EXPECT_TRUE(
      IsSameBug(invalid("'linalg.broadcast' op dim _ should match _"),
                invalid("'linalg.transpose' op dim _ doesn't match _")));
}

TEST(FindingTest, AFaultyOpOutweighsThePassAndTheOtherOps) {
  const auto faulty = [](const char* op, const char* pass) {
    Finding finding = WrongCode({"arith.trunci", "complex.sub"}, pass);
    finding.faulty_op = op;
    return finding;
  };
  const Finding first = faulty("complex.sub", "canonicalize");
  EXPECT_TRUE(IsSameBug(first, faulty("complex.sub", "inline")));
  EXPECT_FALSE(IsSameBug(first, faulty("arith.trunci", "canonicalize")));
  EXPECT_TRUE(IsSameBug(first, faulty("", "canonicalize")));
  EXPECT_FALSE(IsSameBug(first, faulty("", "inline")));
}

TEST(FindingTest, AClueJoinsTheKindsOfOnePass) {
  const Finding hang = {.kind = "hang",
                        .pass = "unroll",
                        .op_count = 30,
                        .ops = {"scf.for"},
                        .clues = {"a clue"},
                        .reproducer = "the endless one"};
  Finding wrong = WrongCode({"scf.for"}, "unroll");
  EXPECT_FALSE(IsSameBug(hang, wrong));
  wrong.clues = hang.clues;
  Finding elsewhere = wrong;
  elsewhere.pass = "tile";
  EXPECT_FALSE(IsSameBug(hang, elsewhere));

  std::vector<Finding> findings;
  const std::string old_name = Absorb(findings, hang).finding->name;
  std::vector<Finding> merged = findings;
  const Absorbed absorbed = Absorb(findings, wrong);
  ASSERT_EQ(findings.size(), 1);
  EXPECT_THAT(findings[0].name, testing::StartsWith("wrong-code-unroll-"));
  ASSERT_EQ(absorbed.duplicates.size(), 1);
  EXPECT_EQ(absorbed.duplicates[0].name, old_name);
  EXPECT_THAT(RenderReport(findings[0]), HasSubstr("the endless one"));
  EXPECT_EQ(Absorb(merged, findings[0]).finding->name, old_name);
}

TEST(ReportTest, TextFromTheModuleStaysText) {
  Finding finding = WrongCode({"scf.for"});
  finding.reproducer = finding.reason = "</pre><script>\n```\n";
  EXPECT_THAT(RenderPage({}, {finding}), Not(HasSubstr("<script>")));
  EXPECT_THAT(RenderReport(finding),
              HasSubstr("````mlir\n</pre><script>\n```\n````\n"));
}

TEST(MenuTest, EveryPassAndOptionExists) {
  const auto ground = HuntingGround::Create({}, TestContext()).value();
  Random random(0);
  for (const MenuEntry& entry : PipelineMenu()) {
    for (int draw = 0; draw < 12; ++draw) {
      const auto target = ground->TargetFor(entry.Draw(random));
      ASSERT_TRUE(target.ok()) << target.status();
    }
  }
}

TEST(SteeringTest, PrefersWhatThePipelineChanges) {
  Steering steering;
  for (int i = 0; i < 100; ++i) {
    const bool changed = i % 2;
    steering.Note({.seed = changed,
                   .aim = "p",
                   .verdict = "ok",
                   .changed = changed,
                   .passes = {changed ? "useful" : "idle"}});
  }
  Random random(0);
  int useful = 0;
  for (int i = 0; i < 100; ++i) {
    useful += steering.ChooseSeed("p", 2, random, [](size_t) { return 1.0; });
  }
  EXPECT_GT(useful, 90);
  const auto chances = steering.EnablingChances("p");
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

TEST(OwnFaultTest, NamesTheStepThatChangedTheBehavior) {
  Seed seed({"seed", Parsed(R"(
    func.func @main() {
      %a = arith.constant 1 : i32
      %b = arith.constant 2 : i32
      %c = arith.subi %a, %b : i32
      vector.print %c : i32
      return
    })")});
  std::vector<Step> steps;
  const auto add = [&](size_t count, Mode mode, const char* pass) {
    steps = Fuzz(seed.original(), {.transformations = count,
                                   .mode = mode,
                                   .passes = {pass},
                                   .first_steps = steps})
                .steps;
  };
  add(3, Mode::kPreserve, "split-blocks");
  add(1, Mode::kMutate, "reorder-operands");
  add(3, Mode::kPreserve, "add-constants");
  Finding finding;
  DescribeOwnFault(seed, {.verdict = {.kind = Verdict::Kind::kWrongCode}},
                   absl::InfiniteFuture(), steps, finding);
  EXPECT_EQ(steps.size(), 4);
  EXPECT_THAT(finding.reason, HasSubstr("after swap_operands"));
}

}  // namespace
}  // namespace morph
