#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "source/campaign/corpus_files.h"
#include "source/campaign/join_corpora.h"
#include "source/support/files.h"

namespace morph {
namespace {

CorpusEntry Entry(const std::string& name,
                  const std::vector<Feature>& features) {
  return {.build = "b",
          .features = features,
          .text = "module {\n  func.func private @" + name + "()\n}\n",
          .pipeline = "builtin.module(cse)"};
}

std::string Write(const std::string& name,
                  const std::vector<CorpusEntry>& entries) {
  const std::string folder = testing::TempDir() + name;
  CorpusFiles files = CorpusFiles::Read(folder).value();
  for (const CorpusEntry& entry : entries) files.Add(entry);
  EXPECT_TRUE(files.Save().ok());
  return folder;
}

std::vector<std::string> TextsIn(const std::string& folder) {
  std::vector<std::string> texts;
  CorpusFiles::Read(folder).value().ForEach(
      [&](const CorpusEntry& entry) { texts.push_back(entry.text); });
  llvm::sort(texts);
  return texts;
}

TEST(CorpusFilesTest, ALaterRunAddsToThem) {
  Write("later", {Entry("a", {1})});
  const std::string folder = Write("later", {Entry("b", {2}), Entry("a", {3})});
  EXPECT_EQ(TextsIn(folder),
            (std::vector{Entry("a", {}).text, Entry("b", {}).text}));
  EXPECT_EQ(ListFolder(folder + "/corpus").size(), 1);
}

TEST(CorpusFilesTest, AFileWithAUsersNoteIsNotWrittenAgain) {
  const std::string folder = Write("noted", {Entry("a", {1})});
  const std::string path = ListFolder(folder + "/corpus").front();
  const std::string noted = "// My note.\n" + ReadFile(path).value();
  ASSERT_TRUE(WriteFile(path, noted).ok());
  Write("noted", {Entry("b", {2})});
  EXPECT_EQ(ReadFile(path).value(), noted);
  EXPECT_EQ(TextsIn(folder).size(), 2);
}

TEST(JoinCorporaTest, KeepsEveryFeatureAndDropsWhatAddsNone) {
  const std::string joined = testing::TempDir() + "joined";
  const JoinedCorpus counts =
      JoinCorpora({Write("first", {Entry("a", {1, 2})}),
                   Write("second", {Entry("b", {2}), Entry("c", {3})})},
                  joined)
          .value();
  EXPECT_EQ(counts.blocks, 3);
  EXPECT_EQ(TextsIn(joined),
            (std::vector{Entry("a", {}).text, Entry("c", {}).text}));
}

}  // namespace
}  // namespace morph
