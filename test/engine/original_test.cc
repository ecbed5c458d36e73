#include "source/engine/original.h"

#include "gtest/gtest.h"
#include "llvm/Support/FormatVariadic.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

bool AcceptsMatmul(llvm::StringRef type, llvm::StringRef product,
                   llvm::StringRef sum) {
  constexpr const char* kModule = R"(
    !m = memref<2x2x{0}>
    func.func @f(%a: !m, %b: !m, %c: !m) {{
      "linalg.matmul"(%a, %b, %c) <{{operandSegmentSizes = array<i32: 2, 1>}> ({{
      ^bb0(%x: {0}, %y: {0}, %z: {0}):
        %p = arith.{1} %x, %y : {0}
        %s = arith.{2} %z, %p : {0}
        linalg.yield %s : {0}
      }) : (!m, !m, !m) -> ()
      return
    })";
  const OwnedModule seed = Parsed("func.func @f() { return }");
  const OwnedModule variant =
      Parsed(llvm::formatv(kModule, type, product, sum).str());
  return Original(*seed).Accepts(*variant);
}

TEST(OriginalTest, AcceptsOnlyMatmulsWhoseBodySurvivesPrinting) {
  EXPECT_TRUE(AcceptsMatmul("i32", "muli", "addi"));
  EXPECT_TRUE(AcceptsMatmul("f32", "mulf", "addf"));
  EXPECT_TRUE(AcceptsMatmul("i1", "andi", "ori"));
  EXPECT_FALSE(AcceptsMatmul("i1", "muli", "addi"));
  EXPECT_FALSE(AcceptsMatmul("i32", "andi", "ori"));
}

}  // namespace
}  // namespace morph
