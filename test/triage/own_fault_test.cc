#include "source/triage/own_fault.h"

#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "source/engine/fuzzer.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

TEST(OwnFaultTest, NamesTheStepThatChangedTheBehavior) {
  const OwnedModule module = Parsed(R"(
    func.func @main() {
      %a = arith.constant 1 : i32
      %b = arith.constant 2 : i32
      %c = arith.subi %a, %b : i32
      vector.print %c : i32
      return
    })");
  Original seed(*module);
  std::vector<Step> steps;
  const auto add = [&](size_t count, Mode mode, const char* pass) {
    steps = Fuzz(seed, {.transformations = count,
                        .mode = mode,
                        .passes = {pass},
                        .first_steps = steps})
                .steps;
  };
  add(3, Mode::kPreserve, "split-blocks");
  add(1, Mode::kMutate, "reorder-operands");
  add(3, Mode::kPreserve, "add-constants");
  const Case fault =
      DescribeOwnFault(seed, {.verdict = {.kind = Verdict::Kind::kWrongCode}},
                       absl::InfiniteFuture(), steps);
  EXPECT_EQ(steps.size(), 4);
  EXPECT_THAT(fault.reason, testing::HasSubstr("after swap_operands"));
}

}  // namespace
}  // namespace morph
