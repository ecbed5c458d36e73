#include "source/engine/log.h"

#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "source/engine/fuzzer.h"
#include "source/engine/replayer.h"
#include "test/modules/test_modules.h"

namespace morph {
namespace {

class LogTest : public testing::Test {
 protected:
  static std::string ErrorFor(llvm::StringRef contents, llvm::StringRef name) {
    return std::string(ParseLog(contents, name).status().message());
  }

  OwnedModule module = Parsed("func.func @f() { return }");
  Original original{*module};
  FuzzerOptions options = {.transformations = 5, .passes = {"add-constants"}};
  Log log = {MakeLogHeader(original, options), Fuzz(original, options).steps};
};

TEST_F(LogTest, RefusesEveryTruncation) {
  for (const char* name : {"log", "log.json", "log.txtpb"}) {
    const std::string whole = SerializeLog(log, name);
    ASSERT_TRUE(ParseLog(whole, name).ok());
    for (size_t length = 0; length + 1 < whole.size(); ++length) {
      EXPECT_THAT(ErrorFor(whole.substr(0, length), name),
                  testing::StartsWith(name));
    }
  }
}

TEST_F(LogTest, RefusesAnUnknownKind) {
  // An entry with serial 9 and an empty message in field 2047.
  EXPECT_THAT(
      ErrorFor(
          SerializeLog(log, "log") + std::string("\n\x05\x08\x09\xfa\x7f\0", 7),
          "log"),
      testing::HasSubstr(
          "transformation 6 is of a kind that this build does not know"));
  EXPECT_THAT(ErrorFor("transformations {\n  teleport {} }", "a.txtpb"),
              testing::ContainsRegex("a.txtpb:2:.*teleport"));
  EXPECT_THAT(ErrorFor(R"({"transformations": [{"teleport": {}}]})", "a.json"),
              testing::HasSubstr("teleport"));
}

TEST_F(LogTest, RefusesDeepNesting) {
  const auto repeated = [](llvm::StringRef text) {
    return llvm::join(std::vector(50'000, text), "");
  };
  for (const char* opening :
       {"[type.googleapis.com/morph.protos.Transformation] { downstream { ",
        "[type.googleapis.com/google.protobuf.Any] < ",
        "type_url: '}' [type.googleapis.com/google.protobuf.Any] { # }\n"}) {
    EXPECT_THAT(ErrorFor("transformations { downstream { " + repeated(opening),
                         "a.txtpb"),
                testing::HasSubstr("nested more deeply"));
  }
  for (const char* opening : {"[", "{'}': ", "['\n]', "}) {
    EXPECT_THAT(ErrorFor("{'transformations': " + repeated(opening), "a.json"),
                testing::HasSubstr("nested more deeply"));
  }
  // Groups in field 2047.
  EXPECT_THAT(ErrorFor(repeated("\xfb\x7f"), "log"),
              testing::HasSubstr("damaged"));
}

TEST_F(LogTest, RefusesANewerFormat) {
  log.header.set_format_version(kLogFormatVersion + 1);
  EXPECT_THAT(ErrorFor(SerializeLog(log, "log"), "log"),
              testing::HasSubstr("needs a newer mlir-morph"));
}

TEST_F(LogTest, ARepeatedSerialIsInapplicable) {
  EXPECT_EQ(Replay(original, {log.steps[0], log.steps[0]}).steps.size(), 1);
}

TEST(FormatTest, IdsNeverChange) {
  EXPECT_EQ(RoleId(7, 2), 0x0000070000020000);
  EXPECT_EQ(MemberId(7, RoleId(7, 2), 0), 0x0000070000020001);
  EXPECT_EQ(FormatId(DerivedId(1, 15)), "#1~3e966c7464");
}

}  // namespace
}  // namespace morph
