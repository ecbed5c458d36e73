#include "source/ir/limits.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "source/ir/status.h"

namespace morph {
namespace {

size_t EndOfString(llvm::StringRef text, size_t quote, bool escapes) {
  size_t at = quote + 1;
  while (at < text.size() && text[at] != '"' && text[at] != '\n') {
    at += escapes && text[at] == '\\' ? 2 : 1;
  }
  return at;
}

}  // namespace

absl::Status CheckTextNesting(llvm::StringRef text, llvm::StringRef name,
                              llvm::StringRef comment_marker) {
  std::string open;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      at = EndOfString(text, at, /*escapes=*/comment_marker == "//");
    } else if (c == comment_marker[0] &&
               text.substr(at).starts_with(comment_marker)) {
      at = std::min(text.find_first_of("\r\n", at), text.size());
    } else if (c == '{' || c == '(' || c == '[' || c == '<') {
      open.push_back(c);
    } else if (c == '}' || c == ')' || c == ']') {
      // A '<' that is still open was a comparison.
      open.resize(open.find_last_not_of('<') + 1);
      if (!open.empty()) open.pop_back();
    } else if (c == '>' && open.ends_with('<') && text[at - 1] != '-') {
      open.pop_back();
    }
    if (open.size() > kMaxNesting) {
      const llvm::StringRef before = text.take_front(at);
      return Error(name + ":" + llvm::Twine(before.count('\n') + 1) + ":" +
                   llvm::Twine(at - before.rfind('\n')) +
                   ": nested more deeply than the limit of " +
                   llvm::Twine(kMaxNesting));
    }
  }
  return absl::OkStatus();
}

bool RegionsNestTooDeeply(mlir::Operation* root) {
  std::vector<std::pair<mlir::Operation*, int>> pending = {{root, 0}};
  while (!pending.empty()) {
    const auto [op, depth] = pending.back();
    pending.pop_back();
    if (depth > kMaxNesting) return true;
    for (mlir::Region& region : op->getRegions()) {
      for (mlir::Operation& child : region.getOps()) {
        if (child.getNumRegions()) pending.emplace_back(&child, depth + 1);
      }
    }
  }
  return false;
}

}  // namespace morph
