#include "source/engine/step_diff.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "llvm/ADT/StringExtras.h"
#include "llvm/Transforms/Utils/LongestCommonSequence.h"

namespace morph {
namespace {

using NumberedLines = std::vector<std::pair<size_t, llvm::StringRef>>;

NumberedLines NumberLines(llvm::StringRef text) {
  NumberedLines lines;
  for (const llvm::StringRef line : llvm::split(text.rtrim(), '\n')) {
    lines.emplace_back(lines.size(), line);
  }
  return lines;
}

std::vector<std::pair<char, llvm::StringRef>> MarkLines(
    const NumberedLines& before, const NumberedLines& after) {
  std::vector<std::pair<size_t, size_t>> matches;
  llvm::longestCommonSequence<size_t, llvm::StringRef>(
      llvm::ArrayRef(before), llvm::ArrayRef(after),
      [](const llvm::StringRef& a, const llvm::StringRef& b) {
        return a.ltrim() == b.ltrim();
      },
      [&](size_t a, size_t b) { matches.emplace_back(a, b); });
  llvm::sort(matches);
  matches.emplace_back(before.size(), after.size());

  std::vector<std::pair<char, llvm::StringRef>> marked;
  size_t a = 0;
  size_t b = 0;
  for (const auto& [next_a, next_b] : matches) {
    for (; a < next_a; ++a) marked.emplace_back('-', before[a].second);
    for (; b < next_b; ++b) marked.emplace_back('+', after[b].second);
    if (b < after.size()) marked.emplace_back(' ', after[b].second);
    ++a;
    ++b;
  }
  return marked;
}

}  // namespace

std::string PrintWithIds(const IndexedModule& module) {
  const auto name_of = [&](mlir::Value value) {
    std::string name = FormatId(module.IdOf(value));
    name.front() = 'v';
    std::ranges::replace(name, '~', '$');
    return mlir::NameLoc::get(mlir::StringAttr::get(module.context(), name));
  };
  module.root().walk([&](mlir::Operation* op) {
    if (op->getNumResults()) op->setLoc(name_of(op->getResult(0)));
  });
  module.root().walk([&](mlir::Block* block) {
    for (auto argument : block->getArguments())
      argument.setLoc(name_of(argument));
  });
  std::string text;
  llvm::raw_string_ostream out(text);
  module.root().print(
      out, mlir::OpPrintingFlags().useLocalScope().printNameLocAsPrefix());
  return text;
}

std::string DiffLines(llvm::StringRef before, llvm::StringRef after) {
  const auto marked = MarkLines(NumberLines(before), NumberLines(after));
  const auto changed = [&](size_t i) {
    return i < marked.size() && marked[i].first != ' ';
  };
  std::string diff;
  bool skipped = false;
  for (size_t i = 0; i < marked.size(); ++i) {
    if (!changed(i - 1) && !changed(i) && !changed(i + 1)) {
      skipped = !diff.empty();
      continue;
    }
    if (std::exchange(skipped, false)) diff += " ...\n";
    diff += (llvm::Twine(marked[i].first) + marked[i].second + "\n").str();
  }
  return diff;
}

}  // namespace morph
