#include "source/campaign/format_1.h"

#include <utility>
#include <vector>

#include "llvm/Support/Base64.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"
#include "source/campaign/json_file.h"
#include "source/support/files.h"

namespace morph {
namespace {

struct OldRecord {
  static void Fields(auto& self, auto field) {
    field("similar", self.similar);
    field("repeats", self.repeats);
    field("commands", self.commands);
  }

  std::vector<Case> similar;
  int64_t repeats = 0;
  std::string commands;
};

// Format 1 held these only as part of its commands.
void RecoverSetup(llvm::StringRef commands, Case& stored) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(commands, saver, words);
  if (words.size() > 1 && llvm::StringRef(words[1]) == "check") {
    stored.extended_program = words[0];
  }
  for (llvm::StringRef word : words) {
    if (word.consume_front("-entry-point-result=")) stored.entry_result = word;
    if ((word.starts_with("--load-") ||
         word == "--allow-unregistered-dialect") &&
        !llvm::is_contained(stored.loading_flags, word)) {
      stored.loading_flags.emplace_back(word);
    }
  }
}

}  // namespace

absl::StatusOr<Statistics> ReadStatisticsOfFormat1(
    const llvm::json::Value& json, const std::string& path) {
  Statistics statistics;
  Run run = {.id = HashOf(PrintJson(json)), .finished = true};
  MORPH_RETURN_IF_ERROR(ReadRecord(json, path, statistics));
  MORPH_RETURN_IF_ERROR(ReadRecord(json, path, run.counts));
  run.counts.judged_for_crashes = run.counts.tests;
  statistics.runs = {std::move(run)};
  return statistics;
}

absl::StatusOr<Finding> ReadFindingOfFormat1(llvm::json::Value json,
                                             const std::string& folder) {
  const std::string path = folder + "/finding.json";
  const std::string id = HashOf(PrintJson(json));
  if (json.getAsObject()->getString("symptom") == "") {
    json.getAsObject()->erase("symptom");
  }
  Case first;
  OldRecord record;
  MORPH_RETURN_IF_ERROR(ReadRecord(json, path, first));
  MORPH_RETURN_IF_ERROR(ReadRecord(json, path, record));
  MORPH_ASSIGN_OR_RETURN(first.reproducer,
                         ReadFile(folder + "/reproducer.mlir"));
  MORPH_ASSIGN_OR_RETURN(first.seed_module, ReadFile(folder + "/seed.mlir"));
  MORPH_ASSIGN_OR_RETURN(const std::string log,
                         ReadFile(folder + "/shrunk.transformations"));
  first.log = llvm::encodeBase64(log);
  RecoverSetup(record.commands, first);
  if (first.tool.empty()) first.compiler_version = "MLIR " + first.mlir_version;

  Finding finding = {.cases = {first}, .sightings = {{id, record.repeats + 1}}};
  for (Case& similar : record.similar) {
    similar.pass = first.pass;
    similar.tool = first.tool;
    similar.tool_version = first.tool_version;
    similar.mlir_version = first.mlir_version;
    similar.loading_flags = first.loading_flags;
    similar.extended_program = first.extended_program;
    if (similar.kind == first.kind) similar.signature = first.signature;
    // It lost to the first, so it is no smaller.
    similar.op_count = first.op_count;
    finding.cases.push_back(std::move(similar));
  }
  return finding;
}

}  // namespace morph
