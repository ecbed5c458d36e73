#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "mlir/IR/ExtensibleDialect.h"
#include "source/engine/fuzzer.h"
#include "source/ir/crash_recovery.h"
#include "source/reduce/reducer.h"

namespace morph {
namespace {

using testing::HasSubstr;

// A module with the op `fragile.NAME`, whose verifier crashes unless its
// operand is the argument of a block.
OwnedModule WithFragileOp(mlir::MLIRContext& context, const std::string& name) {
  context.getOrLoadDynamicDialect(
      "fragile", [&](mlir::DynamicDialect* dialect) {
        dialect->registerDynamicOp(mlir::DynamicOpDefinition::get(
            name, dialect,
            [](mlir::Operation* op) {
              if (op->getOperand(0).getDefiningOp()) std::abort();
              return mlir::success();
            },
            [](mlir::Operation*) { return mlir::success(); }));
      });
  return ParseModule(R"(func.func @f(%c: i1) {
        %x = arith.constant 1 : i32
        %r = scf.while (%y = %x) : (i32) -> i32 {
          "fragile.)" + name +
                         R"("(%y) : (i32) -> ()
          scf.condition(%c) %y : i32
        } do {
        ^bb0(%z: i32):
          %next = arith.addi %z, %z : i32
          scf.yield %next : i32
        }
        return
      })",
                     "test", context)
      .value();
}

void ExpectOneCrashOf(const std::string& name) {
  const std::vector<VerifierCrash> crashes = TakeVerifierCrashes();
  ASSERT_EQ(crashes.size(), 1);
  EXPECT_EQ(crashes[0].op_name, name);
  EXPECT_THAT(crashes[0].op, HasSubstr(name));
  EXPECT_THAT(crashes[0].module, HasSubstr("\"func.func\""));
  EXPECT_TRUE(TakeVerifierCrashes().empty());
}

TEST(VerifierCrashTest, FuzzingRollsTheStepBackAndKeepsTheCrash) {
  const auto context = MakeContext();
  const OwnedModule module = WithFragileOp(*context, "fuzzed");
  Original original(*module);
  for (uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_TRUE(VerifyModule(*Fuzz(original, {.seed = seed}).module).ok());
  }
  ExpectOneCrashOf("fragile.fuzzed");
}

struct KeepsFragileOp : InterestingnessTest {
  absl::StatusOr<std::vector<bool>> Test(
      llvm::ArrayRef<mlir::ModuleOp> candidates) override {
    std::vector<bool> answers;
    for (const mlir::ModuleOp candidate : candidates) {
      answers.push_back(PrintModule(candidate).find("fragile") !=
                        std::string::npos);
    }
    return answers;
  }
};

TEST(VerifierCrashTest, ReducingDropsTheCandidateAndKeepsTheCrash) {
  const auto context = MakeContext();
  const OwnedModule module = WithFragileOp(*context, "reduced");
  KeepsFragileOp test;
  const ReduceResult result = Reduce(*module, test);
  EXPECT_TRUE(VerifyModule(*result.module).ok());
  ExpectOneCrashOf("fragile.reduced");
}

}  // namespace
}  // namespace morph
