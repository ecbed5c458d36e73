#include "source/compiler/run_lines.h"

#include <set>
#include <string>
#include <utility>

#include "absl/strings/str_replace.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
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

using Words = std::vector<std::string>;

bool Starts(const Words& command, const Compiler& compiler) {
  const std::string program = compiler.program();
  return !program.empty() && llvm::any_of(command, [&](llvm::StringRef word) {
    return llvm::sys::path::filename(word.ltrim('%')) ==
           llvm::sys::path::filename(program);
  });
}

// The first of the line's commands that starts the compiler, or else the first.
Words CommandIn(const std::string& line, const Compiler& compiler) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(line, saver, words);
  std::vector<Words> commands(1);
  for (const llvm::StringRef word : words) {
    if (word == "|" || word == "&&") {
      commands.emplace_back();
    } else {
      commands.back().emplace_back(word);
    }
  }
  const auto own = llvm::find_if(commands, [&](const Words& command) {
    return Starts(command, compiler);
  });
  return own == commands.end() ? commands.front() : *own;
}

bool IsPass(llvm::StringRef name, Compiler& compiler) {
  return mlir::PassInfo::lookup(name) || mlir::PassPipelineInfo::lookup(name) ||
         (!compiler.program().empty() &&
          llvm::any_of(compiler.Passes(), [&](const PassDescription& pass) {
            return pass.name == name;
          }));
}

// As Pipeline::Parse takes them.
std::string PassesIn(const Words& words, Compiler& compiler) {
  std::vector<std::string> passes;
  for (size_t i = 0; i < words.size(); ++i) {
    const llvm::StringRef word = words[i];

    if (!word.starts_with("-")) continue;
    const auto [name, value] = word.ltrim('-').split('=');
    if (name == "pass-pipeline" || name == "pipeline" || name == "p") {
      return value.empty() && i + 1 < words.size() ? words[i + 1] : value.str();
    }
    if (IsPass(name, compiler)) {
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

std::vector<Pipeline> PipelinesOf(llvm::StringRef text, Compiler& compiler) {
  RegisterLinkedPasses();
  std::vector<std::string> lists = {PassesOfReproducerBlock(text)};
  for (const std::string& line : RunLines(text))
    lists.push_back(PassesIn(CommandIn(line, compiler), compiler));
  std::vector<Pipeline> pipelines;
  std::set<std::string> seen;
  for (const std::string& list : lists) {
    absl::StatusOr<Pipeline> pipeline =
        Pipeline::Parse(list, compiler.context());
    if (!pipeline.ok()) continue;
    std::erase_if(pipeline->passes, TouchesFiles);
    if (!pipeline->passes.empty() && seen.insert(pipeline->ToString()).second) {
      pipelines.push_back(*std::move(pipeline));
    }
  }
  return pipelines;
}

bool IsInputOf(llvm::StringRef text, const Compiler& compiler) {
  return llvm::any_of(RunLines(text), [&](const std::string& line) {
    const Words command = CommandIn(line, compiler);
    return Starts(command, compiler) && llvm::is_contained(command, "%s");
  });
}

bool AllowsUnregisteredDialects(llvm::StringRef text) {
  return llvm::any_of(RunLines(text), [](llvm::StringRef line) {
    return line.contains("-allow-unregistered-dialect");
  });
}

}  // namespace morph
