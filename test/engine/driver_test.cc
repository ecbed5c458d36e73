#include <set>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/substitute.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "source/oracle/driver/add_driver.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr DriverOptions kThorough = {.calls_per_function = 24,
                                     .max_steps = 20'000'000};

std::set<std::string> CalleesIn(llvm::StringRef text) {
  std::set<std::string> callees;
  const protos::AddDriver driver = ChooseCalls(*Parsed(text)).value();
  for (const auto& call : driver.calls()) callees.insert(call.callee());
  return callees;
}

// What the first argument of @f gets.
std::set<int64_t> InputsOfF(llvm::StringRef text, DriverOptions options,
                            uint64_t seed) {
  options.seed = seed;
  std::set<int64_t> inputs;
  const protos::AddDriver driver = ChooseCalls(*Parsed(text), options).value();
  for (const auto& call : driver.calls()) {
    if (call.callee() == "f") inputs.insert(call.arguments(0).scalars(0));
  }
  return inputs;
}

std::string Many(int count, const char* pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) absl::SubstituteAndAppend(&text, pattern, i);
  return text;
}

TEST(DriverTest, CallsEveryFunction) {
  // A large input makes each of these run into the limit on steps.
  EXPECT_EQ(CalleesIn(Many(1500, R"(
    func.func @f$0(%n: index) {
      affine.for %i = 0 to %n { vector.print %i : index }
      return
    })"))
                .size(),
            1500);
}

TEST(DriverTest, EndlessFunctionsLeaveStepsForTheOthers) {
  EXPECT_EQ(CalleesIn(Many(50, R"(
    func.func @endless$0() {
      cf.br ^again
    ^again:
      cf.br ^again
    }
    func.func @f$0() {
      affine.for %i = 0 to 100 { vector.print %i : index }
      return
    })"))
                .size(),
            50);
}

TEST(DriverTest, LeavesOutOnlyTheCallsThatInterfere) {
  // Of each pair, the second call divides by zero.
  EXPECT_EQ(CalleesIn(Many(10, R"(
    memref.global @g$0 : memref<i8> = dense<1>
    func.func @first$0() {
      %m = memref.get_global @g$0 : memref<i8>
      %x = memref.load %m[] : memref<i8>
      %one = arith.divui %x, %x : i8
      %zero = arith.subi %one, %one : i8
      memref.store %zero, %m[] : memref<i8>
      return
    }
    func.func @second$0() {
      call @first$0() : () -> ()
      return
    })"))
                .size(),
            10);
}

TEST(DriverTest, EachFunctionGetsAnInputThatNoNarrowerTypeHolds) {
  const std::string text = Many(40, "func.func @g$0(%x: i8) { return }") +
                           "func.func @f(%x: index) { return }";
  for (uint64_t seed = 0; seed < 20; ++seed) {
    EXPECT_THAT(InputsOfF(text, {}, seed),
                Contains(testing::Truly(
                    [](int64_t input) { return !llvm::isInt<63>(input); })));
  }
}

TEST(DriverTest, TakesInputsFromTheConstantsAndWidthsOfCallees) {
  constexpr llvm::StringRef kModule = R"(
    func.func @f(%x: i64) -> i1 {
      %r = call @g(%x) : (i64) -> i1
      return %r : i1
    }
    func.func @g(%x: i64) -> i1 {
      %magic = arith.constant 1234567 : i24
      %low = arith.trunci %x : i64 to i24
      %r = arith.cmpi eq, %low, %magic : i24
      return %r : i1
    })";
  std::set<int64_t> all;
  for (uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_THAT(InputsOfF(kModule, {}, seed), Contains(1234567));
    all.merge(InputsOfF(kModule, kThorough, seed));
  }
  EXPECT_THAT(all, testing::IsSupersetOf({1 << 23, 1 << 24, -(1 << 23) - 1}));
}

TEST(DriverTest, EachArgumentGetsTheConstantsOfItsType) {
  constexpr llvm::StringRef kModule = R"(
    func.func @f(%x: i32, %y: i32, %i: index) -> (i1, index) {
      %magic = arith.constant 987654 : i32
      %far = arith.constant 100000 : index
      %r = arith.cmpi eq, %x, %magic : i32
      return %r, %far : i1, index
    })";
  for (uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_THAT(InputsOfF(kModule, {}, seed), Contains(987654));
  }
}

TEST(DriverTest, CallsInTheConventionOfTheCallee) {
  const OwnedModule module =
      Parsed("llvm.func fastcc @f(%x: i8 {llvm.signext}) { llvm.return }");
  EXPECT_THAT(PrintModule(*AddDriver(*module, /*serial=*/1).value().module),
              HasSubstr("llvm.call fastcc @f"));
}

}  // namespace
}  // namespace morph
