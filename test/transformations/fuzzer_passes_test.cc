#include <string>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "source/engine/fuzzer.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string AfterOneStep(const std::string& pass, llvm::StringRef text,
                         uint64_t seed) {
  const OwnedModule module = Parsed(text);
  Original original(*module);
  return PrintModule(
      *Fuzz(original, {.seed = seed, .transformations = 1, .passes = {pass}})
           .module);
}

TEST(FuzzerPassesTest, LlvmCodeAmongManyGlobalsGainsNoFuncOp) {
  std::string globals;
  for (int i = 0; i < 200; ++i) {
    absl::StrAppend(&globals, "llvm.mlir.global @g", i, "(0 : i8) : i8\n");
  }
  EXPECT_THAT(AfterOneStep("add-functions", globals, 0),
              HasSubstr("func.func"));
  EXPECT_THAT(AfterOneStep("add-functions",
                           globals + "llvm.func @f() { llvm.return }", 0),
              Not(HasSubstr("func.func")));
}

TEST(FuzzerPassesTest, OnlyStoresBecomeNontemporal) {
  constexpr llvm::StringRef kModule = R"(
    llvm.func @f(%p: !llvm.ptr) {
      %x = llvm.load %p : !llvm.ptr -> i8
      llvm.store %x, %p : i8, !llvm.ptr
      llvm.return
    })";
  for (uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_THAT(AfterOneStep("toggle-nontemporal-hints", kModule, seed),
                HasSubstr("{nontemporal} : i8, !llvm.ptr"));
  }
}

TEST(FuzzerPassesTest, LoopsOverBuffersThatMayAliasKeepTheirOrder) {
  constexpr llvm::StringRef kModule = R"mlir(
    func.func @f(%a: memref<2x2xi8>, %b: memref<2x2xi8>) {
      linalg.generic {
          indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
          iterator_types = ["parallel", "parallel"]}
          ins(%a : memref<2x2xi8>) outs(%b : memref<2x2xi8>) {
      ^bb0(%x: i8, %old: i8):
        linalg.yield %x : i8
      }
      return
    })mlir";
  for (uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_THAT(AfterOneStep("permute-generic-loops", kModule, seed),
                HasSubstr("#map = affine_map<(d0, d1) -> (d1, d0)>"));
  }
}

}  // namespace
}  // namespace morph
