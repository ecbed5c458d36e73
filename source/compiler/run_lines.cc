#include "source/compiler/run_lines.h"

#include <set>
#include <string>
#include <utility>

#include "absl/strings/str_replace.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/StringSaver.h"
#include "mlir/Pass/PassRegistry.h"
#include "source/compiler/unusual_passes.h"

namespace morph {
namespace {

// With lit's continuations joined.
std::vector<std::string> RunLines(llvm::StringRef text) {
  std::vector<std::string> lines;
  bool continued = false;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    if (line.rtrim().ends_with("// END.")) break;
    if (!line.contains("RUN:")) continue;
    line = line.split("RUN:").second.trim();
    if (!continued) lines.emplace_back();
    continued = line.consume_back("\\");
    lines.back() += absl::StrReplaceAll(line.str(), {{"%%", "%"}}) + " ";
  }
  return lines;
}

// The passes of the line's first command, as Pipeline::Parse takes them.
std::string PassesIn(const std::string& line) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(line, saver, words);
  std::vector<std::string> passes;
  for (size_t i = 0; i < words.size(); ++i) {
    const llvm::StringRef word = words[i];
    if (word == "|" || word == "&&") break;
    if (!word.starts_with("-")) continue;
    const auto [name, value] = word.ltrim('-').split('=');
    if (name == "pass-pipeline" || name == "pipeline" || name == "p") {
      return value.empty() && i + 1 < words.size() ? words[i + 1] : value.str();
    }
    if (mlir::PassInfo::lookup(name) || mlir::PassPipelineInfo::lookup(name)) {
      passes.push_back((name + "{" + value + "}").str());
    }
  }
  return llvm::join(passes, ",");
}

std::string PassesOfReproducerBlock(llvm::StringRef text) {
  static const llvm::Regex field("pipeline: *\"([^\"]*)\"");
  llvm::SmallVector<llvm::StringRef> parts;
  if (!field.match(text.split("mlir_reproducer:").second, &parts)) return "";
  return absl::StrReplaceAll(parts[1].str(), {{"\\22", "\""}});
}

}  // namespace

std::vector<Pipeline> PipelinesOf(llvm::StringRef text,
                                  mlir::MLIRContext& context) {
  RegisterLinkedPasses();
  std::vector<std::string> lists = {PassesOfReproducerBlock(text)};
  for (const std::string& line : RunLines(text))
    lists.push_back(PassesIn(line));
  std::vector<Pipeline> pipelines;
  std::set<std::string> seen;
  for (const std::string& list : lists) {
    absl::StatusOr<Pipeline> pipeline = Pipeline::Parse(list, context);
    if (!pipeline.ok()) continue;
    std::erase_if(pipeline->passes, TouchesFiles);
    if (!pipeline->passes.empty() && seen.insert(pipeline->ToString()).second) {
      pipelines.push_back(*std::move(pipeline));
    }
  }
  return pipelines;
}

bool AllowsUnregisteredDialects(llvm::StringRef text) {
  return llvm::any_of(RunLines(text), [](llvm::StringRef line) {
    return line.contains("-allow-unregistered-dialect");
  });
}

}  // namespace morph
