#include "source/support/line_diff.h"

#include <utility>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Transforms/Utils/LongestCommonSequence.h"

namespace morph {
namespace {

// The search needs memory for the square of the number of differences.
constexpr size_t kMostLinesToMatch = 2000;

struct Lines {
  Lines(llvm::StringRef text, LineKey key) {
    text.rtrim().split(texts, '\n');
    for (const llvm::StringRef line : texts) keys.push_back(key(line));
  }

  std::vector<std::pair<size_t, llvm::StringRef>> Numbered(size_t begin,
                                                           size_t end) const {
    std::vector<std::pair<size_t, llvm::StringRef>> numbered;
    for (size_t i = begin; i < end; ++i) numbered.emplace_back(i, keys[i]);
    return numbered;
  }

  llvm::SmallVector<llvm::StringRef> texts;
  std::vector<std::string> keys;
};

std::vector<std::pair<size_t, size_t>> Match(const Lines& before,
                                             const Lines& after) {
  std::vector<std::pair<size_t, size_t>> matches;
  size_t first = 0;
  size_t a = before.keys.size();
  size_t b = after.keys.size();
  for (; first < std::min(a, b) && before.keys[first] == after.keys[first];
       ++first) {
    matches.emplace_back(first, first);
  }
  while (first < std::min(a, b) && before.keys[a - 1] == after.keys[b - 1]) {
    matches.emplace_back(--a, --b);
  }
  if (a + b - 2 * first <= kMostLinesToMatch) {
    llvm::longestCommonSequence<size_t, llvm::StringRef>(
        llvm::ArrayRef(before.Numbered(first, a)),
        llvm::ArrayRef(after.Numbered(first, b)),
        [](const llvm::StringRef& x, const llvm::StringRef& y) {
          return x == y;
        },
        [&](size_t x, size_t y) { matches.emplace_back(x, y); });
  }
  llvm::sort(matches);
  return matches;
}

}  // namespace

std::string WithoutIndentation(llvm::StringRef line) {
  return line.ltrim().str();
}

std::string WithoutValueNames(llvm::StringRef line) {
  std::string key;
  for (line = line.ltrim(); !line.empty();) {
    const char c = line.front();
    key += c;
    line = line.drop_front();
    if (c == '%' || c == '^') line = line.drop_while(llvm::isDigit);
  }
  return key;
}

std::vector<MarkedLine> MarkLines(llvm::StringRef before, llvm::StringRef after,
                                  LineKey key) {
  const Lines old_lines(before, key);
  const Lines new_lines(after, key);
  std::vector<std::pair<size_t, size_t>> matches = Match(old_lines, new_lines);
  matches.emplace_back(old_lines.texts.size(), new_lines.texts.size());
  std::vector<MarkedLine> marked;
  size_t a = 0;
  size_t b = 0;
  for (const auto& [next_a, next_b] : matches) {
    for (; a < next_a; ++a) marked.push_back({'-', old_lines.texts[a]});
    for (; b < next_b; ++b) marked.push_back({'+', new_lines.texts[b]});
    if (b < new_lines.texts.size()) marked.push_back({' ', new_lines.texts[b]});
    ++a;
    ++b;
  }
  return marked;
}

std::string DiffLines(llvm::StringRef before, llvm::StringRef after,
                      LineKey key) {
  const std::vector<MarkedLine> marked = MarkLines(before, after, key);
  const auto changed = [&](size_t i) {
    return i < marked.size() && marked[i].mark != ' ';
  };
  std::string diff;
  bool skipped = false;
  for (size_t i = 0; i < marked.size(); ++i) {
    if (!changed(i - 1) && !changed(i) && !changed(i + 1)) {
      skipped = !diff.empty();
      continue;
    }
    if (std::exchange(skipped, false)) diff += " ...\n";
    diff += (llvm::Twine(marked[i].mark) + marked[i].text + "\n").str();
  }
  return diff;
}

}  // namespace morph
